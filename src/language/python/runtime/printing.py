"""Keeps what a function prints, even if a limit stops it, without a system call for each line."""

from __future__ import annotations

import contextlib
import io
import sys

# Until a stream has had this much, each line is written at once.
CHATTY_BYTES = 1 << 16
STREAMS = [stream for stream in (sys.stdout, sys.stderr) if isinstance(stream, io.TextIOWrapper)]


def prepare() -> None:
    for stream in STREAMS:
        stream.reconfigure(line_buffering=True)


def flush() -> None:
    for stream in STREAMS:
        # The solution may be inside a write of its own, or have closed the stream.
        with contextlib.suppress(RuntimeError, ValueError, OSError):
            is_chatty = stream.buffer.tell() > CHATTY_BYTES
            stream.reconfigure(line_buffering=not is_chatty, write_through=False)
