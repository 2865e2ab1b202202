"""Reports an exception as the user should see it: with their own frames and no others."""

from __future__ import annotations

import atexit
import os
import resource
import signal
import sys
import traceback
from typing import NoReturn

import server

FRAMES_SHOWN = 8
DEEP_RECURSION = 10_000
# The site has these installed, so that their absence here is no fault of the solution.
SITE_PACKAGES = ("sortedcontainers", "numpy")


def watch_recursion() -> None:
    """Ends a recursion that has filled the memory limit as a stack overflow, as Rust's would end.

    Python's own limit cannot do this: unwinding a million calls needs more memory than they held.
    """
    unit = 1 if sys.platform == "darwin" else 1024
    limit = int(os.environ["OFFLINE_JUDGE_MEMORY_BYTES"])

    def check(*_: object) -> None:
        if resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit > limit:
            try:
                caller = sys._getframe(DEEP_RECURSION).f_code.co_name
            except ValueError:
                return
            server.fail("stack", f"the recursion of {caller} is too deep, or never ends")

    signal.signal(signal.SIGPROF, check)
    signal.setitimer(signal.ITIMER_PROF, 0.01, 0.01)
    # Python drops its handlers as it exits, and the signal would then kill it.
    atexit.register(signal.setitimer, signal.ITIMER_PROF, 0)


def report(error: BaseException, label: str, source: str) -> NoReturn:
    if isinstance(error, MemoryError):
        server.fail("memory", "")
    if isinstance(error, ModuleNotFoundError) and error.name in SITE_PACKAGES:
        server.fail("missing", f"the Python package {error.name}")
    if isinstance(error, RecursionError):
        server.fail("stack", f"recursion passed Python's limit of {sys.getrecursionlimit()} calls")
    frames = [
        (line, frame.f_code.co_name)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_filename == label
    ]
    lines = source.split("\n")
    message = traceback.format_exception_only(type(error), error)[-1].strip()
    if len(frames) > FRAMES_SHOWN:
        message += f"\n  ... {len(frames) - FRAMES_SHOWN} earlier calls"
    for line, function in frames[-FRAMES_SHOWN:]:
        message += f"\n  {label}:{line}, in {function}: {lines[line - 1].strip()}"
    server.fail("exception", message)
