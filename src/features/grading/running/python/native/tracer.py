"""Feeds the Lab's tracer from `sys.settrace`, which every version of Python has."""

import dis
import inspect
import os
import sys
import threading
import time
from types import CodeType, FrameType
from typing import Any

from ..files import LINE_OFFSETS, SOURCES
from ..tracer import DISABLE, Tracer
from .arrays import ArrayHeap
from .reporter import NativeReporter

CAN_PAUSE = inspect.CO_GENERATOR | inspect.CO_COROUTINE | inspect.CO_ASYNC_GENERATOR
# This many frames hold the tracer's own calls, and the program's until the next check of the stack.
STACK_MARGIN = 70


def has_stack_room(frames: int) -> bool:
    try:
        return not frames or has_stack_room(frames - 1)
    except RecursionError:
        return False


def name_instruction(frame: FrameType, skip: int = 0) -> str:
    code, at = frame.f_code.co_code, frame.f_lasti + 2 * skip
    return dis.opname[code[at]] if at < len(code) else ""


def is_yielding(frame: FrameType) -> bool:
    """Python 3.13 is already past the `yield`, and Python 3.10 stays before a `yield from`."""
    is_at_yield = name_instruction(frame) in ("YIELD_VALUE", "RESUME")
    return is_at_yield or name_instruction(frame, 1) == "YIELD_FROM"


class NativeTracer(Tracer):
    """Tracing stops when the log ends, so that the rest of the program runs at its usual speed."""

    def __init__(self, reporter: NativeReporter) -> None:
        if reporter.task["isAtTerminal"]:
            # The time that a person takes to type must not end the log.
            self.clock = time.process_time
        super().__init__(reporter, NativeTracer.keep_stack_margin)
        self.reporter = reporter
        self.recorder.heap = ArrayHeap(self.log)
        self.frame = sys._getframe()
        self.get_frame = lambda _: self.frame
        self.lock = threading.RLock()
        self.thread = self.main_thread = threading.get_ident()
        # The outermost frame of `thread`, unless that is the main thread.
        self.thread_root: FrameType | None = None
        self.checked_paths: set[str] = set()
        # The code that needs no more events, by its id. To hold it keeps that id from being reused.
        self.skipped: dict[int, CodeType] = {}
        # The error that each frame is passing on or handling.
        self.errors: dict[FrameType, tuple[BaseException, int]] = {}

    def listen(self) -> None:
        threading.settrace(self.on_new_frame)
        sys.settrace(self.on_new_frame)

    def stop(self) -> None:
        threading.settrace(None)
        sys.settrace(None)

    def keep_stack_margin(self) -> None:
        """Ends the log before the tracer's own calls could reach the program's recursion limit."""
        if not has_stack_room(STACK_MARGIN):
            self.end_log("depth")

    def check_limits(self) -> None:
        super().check_limits()
        # A program that is killed then loses only the last page.
        self.reporter.send_batch()

    def is_own_file(self, path: str) -> bool:
        """An import may reach one of the program's files by another path, such as a link."""
        if path not in self.checked_paths:
            self.checked_paths.add(path)
            if (real := os.path.realpath(path)) in SOURCES:
                SOURCES[path], LINE_OFFSETS[path] = SOURCES[real], LINE_OFFSETS[real]
        return path in SOURCES

    def skip(self, code: CodeType) -> None:
        self.skipped[id(code)] = code

    def on_new_frame(self, frame: FrameType, event: str, arg: Any) -> Any:
        return None if id(frame.f_code) in self.skipped else self.on_event(frame, event, arg)

    def on_event(self, frame: FrameType, event: str, arg: Any) -> Any:
        with self.lock:
            try:
                if event == "call" and not self.is_own_file(frame.f_code.co_filename):
                    return self.skip(frame.f_code)
                if self.is_recording and self.follows_thread(frame):
                    self.frame = frame
                    self.dispatch(frame, event, arg)
            except Exception as error:
                # The program must go on as if it were not recorded.
                self.end_log("depth" if isinstance(error, RecursionError) else "unreadable")
            return self.on_event if self.is_recording else self.stop()

    def follows_thread(self, frame: FrameType) -> bool:
        """
        A log has one stack, so it follows one thread at a time. The main thread may hand its work
        to another, as programs do to get a larger stack. Threads that work at once get no log.
        """
        thread = threading.get_ident()
        if thread == self.thread:
            return True
        if self.thread == self.main_thread and all(
            not call.function.is_recursive for call in self.calls
        ):
            self.thread, self.thread_root = thread, frame
            return True
        function = self.functions.get(id(frame.f_code))
        if thread != self.main_thread or (function and function.is_recursive):
            self.end_log("source")
        return False

    def dispatch(self, frame: FrameType, event: str, arg: Any) -> None:
        code = frame.f_code
        if event == "line":
            line = self.reporter.line = (frame.f_lineno or 0) + LINE_OFFSETS[code.co_filename]
            if code.co_flags & CAN_PAUSE:
                self.note_progress(frame)
            self.on_line(code, line)
        elif event == "call":
            self.begin(frame)
        elif event == "exception":
            _, error, traceback = arg
            self.errors[frame] = error.with_traceback(traceback), frame.f_lasti
        else:
            self.end(frame, arg)

    def note_progress(self, frame: FrameType) -> None:
        """A generator that has run a line since its error may come back to the same `yield`."""
        if frame in self.errors:
            self.errors[frame] = self.errors[frame][0], -1

    def begin(self, frame: FrameType) -> None:
        if frame in self.paused:
            return self.resume(frame)
        code = frame.f_code
        is_untraced = self.on_start(code, 0) is DISABLE
        if self.records_lines:
            return
        if is_untraced:
            self.skip(code)
        # Once lines are left out, only a program with no recursion still needs its loops.
        if self.has_recursed and not code.co_flags & CAN_PAUSE:
            frame.f_trace_lines = False

    def end(self, frame: FrameType, value: Any) -> None:
        """`sys.settrace` has one event for a return, a `yield` and an error."""
        code = frame.f_code
        error, failed_at = self.errors.pop(frame, (None, -1))
        if name_instruction(frame).startswith("RETURN_"):
            self.on_return(code, 0, value)
        elif code.co_flags & CAN_PAUSE and failed_at != frame.f_lasti and is_yielding(frame):
            self.on_yield(code, 0, value)
        else:
            self.on_unwind(code, 0, error)
        if frame is self.thread_root:
            self.thread, self.thread_root = self.main_thread, None
