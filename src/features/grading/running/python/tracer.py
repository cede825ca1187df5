"""Follows a program's calls and lines with `sys.monitoring`, within the limits of the log."""

import inspect
import sys
import time
from collections.abc import Callable
from types import CodeType, FrameType
from typing import Any

from .bounds import describe_index_error
from .files import LINE_OFFSETS, SOURCES
from .heap import safe_repr
from .log import LINE, LOOP, OMIT, OUT_OF_BOUNDS, RESUME, RETURN, THROW, YIELD
from .recorder import Call, Function, Recorder
from .reporter import Halt, Reporter
from .source import Source

# The lower ids belong to pdb and cProfile, which a program may use.
TOOL = 4
# Python has `sys.monitoring` from version 3.12. native/tracer.py does without it.
DISABLE = sys.monitoring.DISABLE if hasattr(sys, "monitoring") else object()
# Tracing stops at this depth, so that an endless recursion overflows before the time limit.
MAX_TRACED_DEPTH = 20_000
CALLS_PER_STACK_CHECK = 8
# Python does not say when it drops an unfinished generator, so the oldest are forgotten.
MAX_PAUSED = 10_000


class Tracer:
    clock = staticmethod(time.monotonic)

    def __init__(self, reporter: Reporter, check_stack: Callable[[Any], None]) -> None:
        self.log = reporter.log
        self.limits = reporter.log.limits
        self.write = reporter.log.write
        self.check_stack = check_stack
        # In a callback, `get_frame(1)` is the frame that the event is about.
        self.get_frame: Callable[[int], FrameType] = sys._getframe
        self.source = Source([])
        # The key is the id of the code object, since hashing the object reads all its instructions.
        self.functions: dict[int, Function] = {}
        self.calls: list[Call] = []
        self.paused: dict[FrameType, Call] = {}
        self.recorder = Recorder(reporter, self.calls)
        self.is_recording = self.records_lines = True
        self.line_count = self.loop_count = self.helper_calls = 0
        self.deadline = self.clock() + reporter.task["seconds"] * self.limits["shareOfTime"]
        self.has_recursed = False
        self.returned: Any = None

    def end_log(self, limit: str | None) -> None:
        if self.is_recording:
            self.log.limit = limit
        self.is_recording = self.records_lines = False

    def check_limits(self) -> None:
        log, limits = self.log, self.limits
        log.end_page()
        is_long = self.recorder.call_count - self.helper_calls > limits["calls"]
        if is_long or log.length > limits["length"] or self.clock() > self.deadline:
            self.end_log("length")

    def on_line(self, code: CodeType, line: int) -> object:
        if not self.is_recording or code.co_filename not in SOURCES or code.co_name == "<genexpr>":
            return DISABLE
        is_loop = line in self.source.while_lines
        if not self.records_lines:
            # A solver with no recursion shows its search only in the turns of its main loop.
            is_in_helper = self.calls and self.calls[-1].function.has_returned
            is_wanted = is_loop and not self.has_recursed and not is_in_helper
            if not is_wanted or self.loop_count > self.limits["loops"]:
                return DISABLE
        self.recorder.report_changes()
        self.write((LOOP if is_loop else LINE, line))
        if self.records_lines:
            self.line_count += 1
            if self.line_count > self.limits["lines"]:
                self.records_lines = False
                self.write((OMIT, "lines"))
        else:
            self.loop_count += 1
            if self.loop_count > self.limits["loops"]:
                self.write((OMIT, "loops"))
        if len(self.log.entries) > self.limits["entriesPerPage"]:
            self.check_limits()
        return None

    def add_function(self, code: CodeType, frame: FrameType) -> Function | None:
        """Returns None for code that is not one of the program's named functions."""
        if code.co_filename not in SOURCES:
            return None
        self.recorder.add_module(frame.f_globals)
        name = code.co_name
        if name == "<lambda>":
            line = code.co_firstlineno + LINE_OFFSETS.get(code.co_filename, 0)
            name = self.source.lambda_names.get(line, name)
        if name.startswith(("<", "__annotate")) or not code.co_flags & inspect.CO_OPTIMIZED:
            return None
        has_nonlocals = not self.source.nonlocal_names.isdisjoint(code.co_cellvars)
        function = self.functions[id(code)] = Function(code, name, has_nonlocals)
        can_pause = code.co_flags & (inspect.CO_GENERATOR | inspect.CO_COROUTINE)
        function.is_helper = not can_pause and not self.source.may_lead_to_recursion(name)
        return function

    def on_start(self, code: CodeType, _: int) -> object:
        frame, calls = self.get_frame(1), self.calls
        function = self.functions.get(id(code)) or self.add_function(code, frame)
        if not function:
            return DISABLE
        if function.open_calls:
            function.is_recursive = self.has_recursed = True
            function.is_helper = False
        elif function.is_helper:
            if not self.records_lines and self.helper_calls > self.limits["helperCalls"]:
                return self.omit(function)
            self.helper_calls += 1
        depth = len(calls)
        if depth > 32:
            if depth > self.limits["depth"]:
                self.end_log("depth")
            if depth > MAX_TRACED_DEPTH:
                self.stop()
                return None
            if depth % CALLS_PER_STACK_CHECK == 0:
                self.check_stack(self)
        call = Call(frame, function)
        if self.is_recording:
            self.recorder.report_changes()
            self.recorder.write_call(call, find_caller_line(frame))
            if len(self.log.entries) > self.limits["entriesPerPage"]:
                self.check_limits()
        self.push(call)
        return None

    def omit(self, function: Function) -> object:
        """Stops tracing a helper, which would otherwise take most of the time."""
        if self.is_recording and function.id is not None and not function.is_omitted:
            self.write((OMIT, function.id))
        function.is_omitted = True
        return DISABLE

    def push(self, call: Call) -> None:
        call.function.open_calls += 1
        self.calls.append(call)
        if call.function.has_nonlocals:
            self.recorder.calls_with_nonlocals.append(call)

    def pop(self, op: int, value: Any) -> Call:
        call = self.calls[-1]
        if self.is_recording:
            # Without lines, a helper's return is not a step, so its changes can wait.
            if self.records_lines or not (call.function.is_helper and self.has_recursed):
                self.recorder.report_changes()
            entry = (op, (call.frame.f_lineno or 0) + call.function.line_offset)
            self.write(entry if value is None else (*entry, self.recorder.heap.encode(value)))
        self.calls.pop()
        call.function.open_calls -= 1
        if call.function.has_nonlocals:
            self.recorder.calls_with_nonlocals.pop()
        return call

    def on_return(self, code: CodeType, _: int, value: Any) -> object:
        if not self.calls or self.calls[-1].frame is not self.get_frame(1):
            function = self.functions.get(id(code))
            return None if function and not function.is_omitted else DISABLE
        self.pop(RETURN, value).function.has_returned = True
        if len(self.calls) < 2 and isinstance(value, (list, tuple)):
            self.returned = value
        return None

    def on_yield(self, code: CodeType, _: int, value: Any) -> object:
        if id(code) not in self.functions:
            return DISABLE
        if self.calls and self.calls[-1].frame is self.get_frame(1):
            call = self.pop(YIELD, value)
            self.paused[call.frame] = call
            if len(self.paused) > MAX_PAUSED:
                del self.paused[next(iter(self.paused))]
        return None

    def on_resume(self, code: CodeType, _: int) -> object:
        if id(code) not in self.functions:
            return DISABLE
        self.resume(self.get_frame(1))
        return None

    def on_throw(self, *_: Any) -> None:
        """An exception is thrown into a generator when it is closed."""
        self.resume(self.get_frame(1))

    def resume(self, frame: FrameType) -> None:
        if call := self.paused.pop(frame, None):
            if self.is_recording:
                self.recorder.report_changes()
                self.write((RESUME, (frame.f_lineno or 0) + call.function.line_offset, call.id))
                # Its objects may have been swept while it was paused, so they are recorded again.
                call.known = {
                    name: value for name, value in call.known.items() if type(value) is int
                }
            self.push(call)

    def on_unwind(self, code: CodeType, _: int, error: BaseException | None) -> None:
        if not self.is_recording or code.co_filename not in SOURCES:
            pass
        elif isinstance(error, (RecursionError, MemoryError)):
            # The error may have struck the recorder halfway through an entry.
            self.end_log("depth" if isinstance(error, RecursionError) else "length")
        elif isinstance(error, (Halt, SystemExit)):
            self.finish()
        elif isinstance(error, IndexError):
            if fields := describe_index_error(error, self.source):
                self.write((OUT_OF_BOUNDS, *fields))
        if self.calls and self.calls[-1].frame is self.get_frame(1):
            is_closed = isinstance(error, GeneratorExit)
            text = None if is_closed or not self.is_recording else safe_repr(error, 100)
            self.pop(RETURN if is_closed else THROW, text)

    def start(self, source: Source) -> None:
        self.source = source
        self.recorder.heap.may_use_equality = not {"__eq__", "__ne__"} & source.mentions.keys()
        self.listen()

    def listen(self) -> None:
        events = sys.monitoring.events
        callbacks: dict[int, Callable[..., object]] = {
            events.LINE: self.on_line,
            events.PY_START: self.on_start,
            events.PY_RETURN: self.on_return,
            events.PY_YIELD: self.on_yield,
            events.PY_RESUME: self.on_resume,
            events.PY_THROW: self.on_throw,
            events.PY_UNWIND: self.on_unwind,
        }
        sys.monitoring.use_tool_id(TOOL, "queenscope")
        for event, callback in callbacks.items():
            sys.monitoring.register_callback(TOOL, event, callback)
        sys.monitoring.set_events(TOOL, sum(callbacks))

    def finish(self) -> None:
        """Records what the last line changed, and ends the log."""
        if self.is_recording:
            self.recorder.report_changes()
        self.end_log(None)

    def stop(self) -> None:
        # A program with a syntax error ends before the tracer has started.
        if sys.monitoring.get_tool(TOOL):
            sys.monitoring.set_events(TOOL, 0)


def find_caller_line(frame: FrameType) -> int:
    caller = frame.f_back
    while caller and caller.f_code.co_filename not in SOURCES:
        caller = caller.f_back
    if not caller:
        return 0
    return (caller.f_lineno or 0) + LINE_OFFSETS.get(caller.f_code.co_filename, 0)
