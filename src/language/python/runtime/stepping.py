"""Runs one case under pdb, for `judge debug`."""

from __future__ import annotations

import bdb
import os
import pdb
import sys
import traceback
from collections.abc import Callable
from types import CodeType, FrameType
from typing import Any

import server


class Stepper:
    """Keeps the terminal for pdb, and gives the solution its input in place of it."""

    def __init__(self, input_file: str, code: CodeType) -> None:
        self.code = code
        self.debugger = pdb.Pdb(stdin=os.fdopen(os.dup(0)), stdout=sys.stdout)
        self.debugger.use_rawinput = False
        os.dup2(os.open(input_file, os.O_RDONLY), 0)
        sys.breakpointhook = lambda *_, **__: self.debugger.set_trace(sys._getframe(1))

    def stop_at_first_call(self, node_classes: list[str]) -> None:
        def watch(frame: FrameType, event: str, _: Any) -> None:
            is_theirs = event == "call" and frame.f_code.co_filename == self.code.co_filename
            if is_theirs and type(frame.f_locals.get("self")).__name__ not in node_classes:
                sys.setprofile(None)
                self.debugger.set_trace(frame)

        sys.setprofile(watch)

    def run(self, case: Callable[[], None]) -> None:
        try:
            case()
        except bdb.BdbQuit:
            pass
        except Exception as error:
            sys.settrace(None)
            print(*traceback.format_exception_only(type(error), error), end="")
            self.debugger.reset()
            self.debugger.interaction(None, error.__traceback__)
        server.leave(0)
