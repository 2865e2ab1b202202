"""The fork server for Python solutions: run/protocol.rs has the protocol."""

from __future__ import annotations

import gc
import json
import mmap
import os
import struct
import sys
from typing import Literal, NoReturn

CONTROL_FD = 3
RECORDS_FD = 4
CALLS_FD = 5

Trouble = Literal["exception", "stack", "memory", "bad_answer", "missing", "thread", "note"]


def serve() -> None:
    """Serves cases until the judge hangs up. Returns only in the process forked for a case."""
    gc.freeze()  # or each case's first collection would copy every page
    while os.read(CONTROL_FD, 1):
        pid = os.fork()
        if pid == 0:
            os.close(CONTROL_FD)
            return
        os.write(CONTROL_FD, struct.pack("<q", pid))
        _, status, usage = os.wait4(pid, 0)
        micros = round((usage.ru_utime + usage.ru_stime) * 1e6)
        os.write(CONTROL_FD, struct.pack("<3q", status, micros, usage.ru_maxrss))
    os._exit(0)


def call_counter() -> memoryview:
    return memoryview(mmap.mmap(CALLS_FD, 8)).cast("Q")


def write_record(record: str) -> None:
    with open(RECORDS_FD, "wb", closefd=False) as records:
        records.write(record.encode(errors="replace") + b"\n")


def complain(trouble: Trouble, message: str) -> None:
    write_record(json.dumps([trouble, message, ""], ensure_ascii=False))


def fail(trouble: Trouble, message: str) -> NoReturn:
    """Records why the case has no answer, and ends it."""
    complain(trouble, message)
    leave(1)


def leave(status: int) -> NoReturn:
    """Ends the case without freeing anything, which would cost the solution time."""
    try:
        sys.stdout.flush()
        sys.stderr.flush()
    finally:
        os._exit(status)
