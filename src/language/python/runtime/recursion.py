"""Lets a recursion go as deep as the memory limit allows, as on the site, and no further."""

from __future__ import annotations

import os
import resource
import sys
import threading
from typing import Callable

import server

MEMORY_BYTES = int(os.environ["OFFLINE_JUDGE_MEMORY_BYTES"])
DEEP = 10_000
# A thread's stack would be as large as the main one, and a few dozen fill the address space.
THREAD_STACK_BYTES = 16 << 20


def prepare() -> None:
    threading.stack_size(THREAD_STACK_BYTES)
    if sys.version_info[:2] in ((3, 12), (3, 13)):
        lift_limit_on_c_calls()


def lift_limit_on_c_calls() -> None:
    """These two versions stop a recursion through C code, such as `@cache` or `sum`, at a fixed
    depth, and have no setting for it. In both, its counter follows the recursion limit in each
    thread's state (Include/cpython/pystate.h)."""
    try:
        import ctypes
    except ImportError:
        return
    thread_state = ctypes.pythonapi.PyThreadState_Get
    thread_state.restype = ctypes.POINTER(ctypes.c_int)
    usual, marker = sys.getrecursionlimit(), 1_234_567
    sys.setrecursionlimit(marker)
    counter = thread_state()[:32].index(marker) + 1
    sys.setrecursionlimit(usual)

    def lift(*_: object) -> None:
        sys.setprofile(None)
        thread_state()[counter] = 10**9

    lift()
    threading.setprofile(lift)


def on_a_full_stack(work: Callable[[], None]) -> None:
    """The main thread's stack is small on macOS, and wherever a hard limit keeps it so."""
    limit, _ = resource.getrlimit(resource.RLIMIT_STACK)
    if sys.platform != "darwin" and not 0 <= limit < MEMORY_BYTES:
        return work()
    threading.stack_size(MEMORY_BYTES)
    thread = threading.Thread(target=work)
    thread.start()
    thread.join()


def end_if_endless() -> None:
    """Ends a recursion that has filled the memory limit as a stack overflow, as Rust's would end.

    Python's own limit cannot do this: unwinding a million calls needs more memory than they held.
    """
    unit = 1 if sys.platform == "darwin" else 1024
    if resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit <= MEMORY_BYTES:
        return
    for frame in sys._current_frames().values():
        depth = 0
        while frame.f_back and depth < DEEP:
            frame, depth = frame.f_back, depth + 1
        if depth == DEEP:
            name = frame.f_code.co_name
            server.fail("stack", f"the recursion of {name} is too deep, or never ends")
