"""Enforces the time limit, and keeps recursion within the depth that the browser allows."""

import json
import signal
import sys
import time
from types import FrameType
from typing import Any

from .files import SOURCES
from .heap import KINDS
from .reporter import Halt, Reporter
from .tracer import Tracer

# run-python.ts sends this signal many times a second. SIGINT is left for the program to handle.
TICK = 12
BATCH_SECONDS = 0.1
# The Lab's own calls use some stack frames below and above the program's.
OWN_FRAMES = 50
# Deeper calls, with the traceback of their error, would not fit in memory.
MAX_DEPTH = 1_000_000

# A tick may arrive before the program starts, and must then be ignored.
signal.signal(TICK, lambda *_: None)


def to_numbers(values: Any) -> list[int]:
    """Converts a collection to its length, and anything else but a small integer to 0."""
    sizes = (len(at) if type(at) in (*KINDS, tuple, str) else at for at in values)
    return [size if type(size) is int and abs(size) < 2**53 else 0 for size in sizes]


class Limits:
    def __init__(self, reporter: Reporter, host: Any) -> None:
        self.reporter = reporter
        self.host = host
        self.deadline = time.monotonic() + reporter.task["seconds"]
        self.recursion_limit = sys.getrecursionlimit()
        # The depth at which the Lab stopped a recursion that a terminal might have finished.
        self.cutoff_depth = 0

    def install(self) -> None:
        set_real_limit = sys.setrecursionlimit

        def set_limit(limit: int) -> None:
            set_real_limit(min(limit, MAX_DEPTH) + OWN_FRAMES)
            self.recursion_limit = limit
            self.cutoff_depth = MAX_DEPTH if limit > MAX_DEPTH else 0

        set_limit(self.recursion_limit)
        sys.setrecursionlimit = set_limit
        sys.getrecursionlimit = lambda: self.recursion_limit
        signal.signal(TICK, self.on_tick)

    def stop(self) -> None:
        signal.signal(TICK, lambda *_: None)

    def on_tick(self, _: int, frame: FrameType | None) -> None:
        # Do not interrupt the reporter or the tracer halfway through an update.
        while frame and frame.f_code.co_filename not in SOURCES:
            if frame.f_globals.get("__name__") in (Reporter.__module__, Tracer.__module__):
                return
            frame = frame.f_back
        if not frame:
            return
        reporter, now = self.reporter, time.monotonic()
        reporter.line = frame.f_lineno or reporter.line
        if now - reporter.sent_at > BATCH_SECONDS:
            reporter.collect_output()
            reporter.send_batch()
        if now > self.deadline:
            reporter.halt("time")
        if reporter.halted:
            raise Halt

    def check_stack(self, tracer: Tracer) -> None:
        """
        Raises `RecursionError` just before the browser's stack overflows, which would crash the
        interpreter. Only calls through C code, such as `sum` or `lru_cache`, use that small stack.
        """
        if self.host.hasStackRoom():
            return
        calls = tracer.calls
        frame, function = calls[-1].frame, calls[-1].function
        own = [to_numbers(call.args) for call in calls if call.function is function]
        variables = frame.f_globals | dict(frame.f_locals)
        recursion = {
            "first": own[0],
            "middle": own[len(own) // 2],
            "last": own[-1],
            "calls": len(own),
            "maxCalls": self.recursion_limit,
            "variables": to_numbers(at for name, at in variables.items() if name[:2] != "__"),
        }
        self.cutoff_depth = len(calls) if self.host.couldEnd(json.dumps(recursion)) else 0
        raise RecursionError("maximum recursion depth exceeded")
