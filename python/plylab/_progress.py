"""A line of progress, in a terminal or a notebook."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

QUIET_SECONDS = 1.0
REDRAW_SECONDS = 0.25


@contextmanager
def reporter(progress: bool | Callable[[str], None] | None) -> Iterator[Callable[[str], None]]:
    """Gives the function that takes each line, and wipes the last line afterwards."""
    if callable(progress):
        yield progress
        return
    # A notebook paints standard error red, as if something had failed.
    is_a_notebook = "ipykernel" in sys.modules
    stream = sys.stdout if is_a_notebook else sys.stderr
    if progress is None:
        progress = is_a_notebook or (stream is not None and stream.isatty())
    due, width = time.monotonic() + QUIET_SECONDS, 0

    def report(line: str) -> None:
        nonlocal due, width
        if progress and time.monotonic() >= due:
            due, width = time.monotonic() + REDRAW_SECONDS, max(width, len(line))
            print("\r" + line.ljust(width), end="", file=stream, flush=True)

    try:
        yield report
    finally:
        if width:
            # An exported notebook would keep a line that was only wiped.
            last = "The run has ended." if is_a_notebook else ""
            print("\r" + last.ljust(width) + "\r", end="", file=stream, flush=True)
