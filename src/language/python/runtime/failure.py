"""Reports an exception as the user should see it: with their own frames and no others."""

from __future__ import annotations

import linecache
import os
import re
import sys
import threading
import traceback
from typing import NoReturn

import server

FRAMES_SHOWN = 8
# The site has these installed, so that their absence here is no fault of the solution.
SITE_PACKAGES = ("sortedcontainers", "numpy")
# Names of the standard library, by the minor version of Python 3 that brought them.
NEWER_NAMES = {
    10: "bit_count pairwise correlation covariance TypeAlias",
    11: "cbrt exp2 Self StrEnum",
    12: "batched sumprod binomialvariate override",
    13: "fma",
    14: "heapify_max heappop_max heappush_max heappushpop_max heapreplace_max Placeholder",
}


class Reporter:
    def __init__(self, label: str, source: str, folder: str) -> None:
        self.label = label
        self.lines = source.split("\n")
        self.folder = os.path.join(folder, "")

    def fail(self, error: BaseException) -> NoReturn:
        server.fail(*self.complaint(error))

    def note_crashed_thread(self, crash: threading.ExceptHookArgs) -> None:
        """Python goes on after a thread's exception, and the answer may yet be right."""
        if crash.exc_value and not isinstance(crash.exc_value, SystemExit):
            trouble, message = self.complaint(crash.exc_value)
            if trouble in ("memory", "missing"):
                server.fail(trouble, message)
            server.complain("thread", message)

    def complaint(self, error: BaseException) -> tuple[server.Trouble, str]:
        if isinstance(error, MemoryError):
            return "memory", ""
        if isinstance(error, ModuleNotFoundError) and error.name in SITE_PACKAGES:
            return "missing", f"the Python package {error.name}"
        if newer := newer_python(error):
            return "missing", newer
        if isinstance(error, RecursionError):
            limit = sys.getrecursionlimit()
            which = f"of {limit} calls" if limit < 10**9 else "on calls through C code"
            return "stack", f"recursion passed Python's limit {which}"
        return "exception", self.describe(error)

    def describe(self, error: BaseException) -> str:
        frames = [
            (frame.f_code, line)
            for frame, line in traceback.walk_tb(error.__traceback__)
            if frame.f_code.co_filename == self.label or self.is_beside(frame.f_code.co_filename)
        ]
        message = traceback.format_exception_only(type(error), error)[-1].strip()
        if isinstance(error, SyntaxError) and self.is_beside(error.filename or ""):
            message += f"\n  {self.shown(error.filename or '')}:{error.lineno}"
        if len(frames) > FRAMES_SHOWN:
            message += f"\n  ... {len(frames) - FRAMES_SHOWN} earlier calls"
        for code, line in frames[-FRAMES_SHOWN:]:
            file = code.co_filename
            text = self.lines[line - 1] if file == self.label else linecache.getline(file, line)
            message += f"\n  {self.shown(file)}:{line}, in {code.co_name}: {text.strip()}"
        return message

    def is_beside(self, file: str) -> bool:
        """The judge's cache, or Python itself, may lie under the solution's folder too."""
        others = (os.path.dirname(__file__), sys.prefix + "/lib", sys.base_prefix + "/lib")
        return file.startswith(self.folder) and not file.startswith(others)

    def shown(self, file: str) -> str:
        if file == self.label:
            return file
        return os.path.join(os.path.dirname(self.label), file[len(self.folder) :])


def newer_python(error: BaseException) -> str | None:
    """The Python that has a name which this one could not find."""
    if not isinstance(error, (NameError, AttributeError, ImportError)):
        return None
    missing = re.search(r"(?:name|has no attribute) '(\w+)'", str(error))
    for minor, names in NEWER_NAMES.items():
        if missing and missing[1] in names.split() and sys.version_info[1] < minor:
            return f"Python 3.{minor} for `{missing[1]}` (python3 is 3.{sys.version_info[1]})"
    return None
