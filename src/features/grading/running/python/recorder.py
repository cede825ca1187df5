"""Writes a program's calls to the log, each after the changes that came before it."""

import inspect
from types import CodeType, FrameType
from typing import Any

from .files import LINE_OFFSETS, MODULE_NAMES
from .heap import Heap, is_data
from .log import CALL, FUNCTION, PRINT, VARIABLE
from .reporter import Reporter

MISSING = object()


class Function:
    """What is known so far about one of the program's functions."""

    def __init__(self, code: CodeType, name: str, has_nonlocals: bool) -> None:
        self.code = code
        self.name = name
        self.line_offset = LINE_OFFSETS.get(code.co_filename, 0)
        starred = (code.co_flags & (inspect.CO_VARARGS | inspect.CO_VARKEYWORDS)).bit_count()
        self.parameters = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount + starred]
        # True if an inner function can assign to its variables.
        self.has_nonlocals = has_nonlocals
        self.id: int | None = None
        self.open_calls = 0
        self.is_recursive = False
        self.has_returned = False
        # True if its text shows that it is neither recursive nor calls a function that is.
        self.is_helper = False
        self.is_omitted = False
        # The variables that it takes from an enclosing call, which is where they are recorded.
        self.borrowed: set[str] = set()


class Call:
    __slots__ = ("frame", "function", "id", "args", "known")

    def __init__(self, frame: FrameType, function: Function) -> None:
        # At its start, a call's variables are its arguments and those of enclosing calls.
        known = frame.f_locals.copy()
        self.frame = frame
        self.function = function
        self.id = 0
        self.args = [*map(known.get, function.parameters)]
        # The value of each variable when it was last looked at.
        self.known = known


class Recorder:
    """`calls` is the tracer's stack of open calls."""

    def __init__(self, reporter: Reporter, calls: list[Call]) -> None:
        self.reporter = reporter
        self.write = reporter.log.write
        self.heap = Heap(reporter.log)
        self.calls = calls
        self.calls_with_nonlocals: list[Call] = []
        self.call_count = self.function_count = self.printed = 0
        # For each module: the prefix of its names, its variables, and their last known values.
        self.modules: list[tuple[str, dict[str, Any], dict[str, Any]]] = []

    def add_module(self, variables: dict[str, Any]) -> None:
        name = variables.get("__name__")
        if name in MODULE_NAMES and not any(variables is at for _, at, _ in self.modules):
            self.modules.append(("" if name == "__main__" else f"{name}.", variables, {}))

    def report_changes(self) -> None:
        """Writes all that has changed since the last entry."""
        for call in self.calls_with_nonlocals + self.calls[-1:]:
            self.report_variables(call.id, call.frame.f_locals, call.known, call.function.borrowed)
        for prefix, variables, known in self.modules:
            try:
                if self.heap.may_use_equality and known == variables:
                    continue
            except RecursionError:
                # Two structures that contain themselves cannot be compared with `==`.
                pass
            self.report_variables(0, variables, known, (), prefix)
        heap, reporter = self.heap, self.reporter
        heap.report_changes()
        if len(heap.by_address) > heap.sweep_at:
            scopes = [at.known for at in self.calls] + [known for _, _, known in self.modules]
            heap.sweep(value for known in scopes for value in known.values())
        reporter.flush_output()
        if reporter.printed != self.printed:
            self.printed = reporter.printed
            self.write((PRINT, self.printed))

    def report_variables(
        self, call_id: int, variables: Any, known: dict[str, Any], skipped: Any, prefix: str = ""
    ) -> None:
        items = variables.items()
        for name, value in items:
            if known.get(name, MISSING) is not value:
                was_known, known[name] = name in known, value
                if name not in skipped and (type(value) is int or is_data(name, value)):
                    self.write((VARIABLE, call_id, prefix + name, self.heap.encode(value)))
                elif name not in skipped and was_known:
                    self.write((VARIABLE, call_id, prefix + name))
        if len(known) != len(items):
            for name in known.keys() - variables.keys():
                del known[name]
                self.write((VARIABLE, call_id, prefix + name))

    def write_call(self, call: Call, caller_line: int) -> None:
        function, heap = call.function, self.heap
        if function.id is None:
            self.declare(function)
        if not function.open_calls and function.code.co_freevars:
            visible = {name for at in self.calls for name in at.known}
            function.borrowed = visible.intersection(function.code.co_freevars)
        if function.code.co_freevars and len(function.borrowed) < len(function.code.co_freevars):
            # No open call has these variables, so they are recorded as this call's own.
            for name in set(function.code.co_freevars) - function.borrowed:
                call.known.pop(name, None)
        call.id = self.call_count = self.call_count + 1
        self.write((CALL, caller_line, function.id, *map(heap.encode, call.args)))

    def declare(self, function: Function) -> None:
        code = function.code
        function.id, self.function_count = self.function_count, self.function_count + 1
        first_line = code.co_firstlineno + function.line_offset
        last_line = max(line for _, _, line in code.co_lines() if line) + function.line_offset
        self.write((FUNCTION, function.name, function.parameters, first_line, last_line))
