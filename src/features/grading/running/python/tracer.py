"""Records a program's calls with `sys.monitoring`, as the entries that record.ts defines."""

import ast
import functools
import json
import sys
from collections.abc import Callable, Iterator
from types import CodeType, FrameType
from typing import Any

from .reporter import FILE, Reporter
from .variables import LISTS, format_variables

# The lower ids belong to pdb and cProfile, which a program may use.
TOOL = 4
EVENTS = sys.monitoring.events
DISABLE = sys.monitoring.DISABLE
MAX_RECORDED_DEPTH = 1000
# Tracing stops at this depth, so that an endless recursion overflows before the time limit.
MAX_TRACED_DEPTH = 20_000
CALLS_PER_STACK_CHECK = 8
# Recording stops after this many loop iterations in a row that change no variable.
MAX_IDLE_ITERATIONS = 1000


class Function:
    """What is known so far about one of the program's functions."""

    def __init__(self, code: CodeType) -> None:
        self.code = code
        self.parameters = code.co_varnames[: code.co_argcount]
        self.open_calls = 0
        self.is_recursive = False
        # True once it has returned without recursing.
        self.is_helper = False
        # True once it is a helper that has returned True or False, or 1 or 0.
        self.is_predicate = False


def format_fields(**entry: Any) -> str:
    """Formats the fields as JSON without the braces, so that more fields can be added."""
    return json.dumps(entry)[1:-1]


@functools.lru_cache(maxsize=4096)
def format_answer(name: str, numbers: tuple[int | None, ...], yes: bool) -> str:
    return format_fields(type="answer", name=name, numbers=numbers, yes=yes)


RETURN_FIELDS = format_fields(type="return")


def find_outermost_whiles(node: ast.AST, is_inside: bool = False) -> Iterator[int]:
    """Yields the line of each `while` loop that is not inside another in the same function."""
    if isinstance(node, ast.While) and not is_inside:
        yield node.lineno
    is_inside = (is_inside or isinstance(node, ast.While)) and not isinstance(node, ast.FunctionDef)
    for child in ast.iter_child_nodes(node):
        yield from find_outermost_whiles(child, is_inside)


class Tracer:
    def __init__(self, reporter: Reporter, check_stack: Callable[["Tracer"], None]) -> None:
        self.reporter = reporter
        self.check_stack = check_stack
        self.while_lines: set[int] = set()
        # The key is the id of the code object, since hashing the object reads all its instructions.
        self.functions: dict[int, Function] = {}
        # Each unfinished call has its frame, function and arguments, and whether it was recorded.
        self.calls: list[tuple[FrameType, Function, list[Any], bool]] = []
        self.has_recursed = False
        self.returned: Any = None
        self.last_loop_state = ""
        self.idle_iterations = 0
        sys.monitoring.use_tool_id(TOOL, "queenscope")

    def record_scope(self, frame: FrameType, **entry: Any) -> str:
        """Records an entry with the variables that `frame` can see, and returns its JSON fields."""
        is_own = frame.f_code.co_filename == FILE
        has_globals = is_own and frame.f_code.co_name != "<module>"
        entry["locals"] = format_variables(frame.f_locals) if is_own else {}
        entry["outer"] = format_variables(frame.f_globals) if has_globals else {}
        fields = format_fields(**entry)
        self.reporter.add_entry(frame.f_lineno if is_own else 0, fields)
        return fields

    def on_line(self, code: CodeType, line: int) -> object:
        is_wanted = code.co_filename == FILE and line in self.while_lines
        function = self.functions.get(id(code))
        is_over = self.has_recursed or self.reporter.is_full
        if not is_wanted or (function and function.is_helper) or is_over:
            return DISABLE
        state = self.record_scope(sys._getframe(1), type="turn")
        self.idle_iterations = self.idle_iterations + 1 if state == self.last_loop_state else 0
        self.last_loop_state = state
        self.reporter.is_full |= self.idle_iterations > MAX_IDLE_ITERATIONS
        return None

    def on_start(self, code: CodeType, _: int) -> object:
        function = self.functions.get(id(code))
        if not function:
            if code.co_filename != FILE or code.co_name.startswith(("<", "__annotate__")):
                return DISABLE
            function = self.functions[id(code)] = Function(code)
        frame = sys._getframe(1)
        depth = len(self.calls)
        if depth > MAX_TRACED_DEPTH:
            self.reporter.is_full = True
            return self.stop()
        if depth > 32 and depth % CALLS_PER_STACK_CHECK == 0:
            self.check_stack(self)
        if function.open_calls:
            function.is_recursive = self.has_recursed = True
        values = frame.f_locals
        args = [values[name] for name in function.parameters]
        has_room = not self.reporter.is_full and depth <= MAX_RECORDED_DEPTH
        is_recorded = has_room and (function.is_recursive or not function.is_helper)
        if is_recorded and frame.f_back:
            named = format_variables(dict(zip(function.parameters, args)))
            self.record_scope(frame.f_back, type="call", name=code.co_name, args=named)
        function.open_calls += 1
        self.calls.append((frame, function, args, is_recorded))
        return None

    def on_return(self, code: CodeType, _: int, value: Any) -> object:
        function = self.functions.get(id(code))
        if not function:
            return DISABLE
        frame, calls = sys._getframe(1), self.calls
        # This also closes the frames of any unfinished generators above this call.
        while calls:
            top, ended, args, is_recorded = calls.pop()
            ended.open_calls -= 1
            if is_recorded:
                self.reporter.add_entry(frame.f_lineno, RETURN_FIELDS)
            if top is frame:
                break
        if type(value) in LISTS and len(calls) < 2:
            self.returned = value
        if function.is_recursive:
            return None
        function.is_helper = True
        if type(value) is bool or (type(value) is int and value in (0, 1)):
            function.is_predicate = True
            # When one test calls another, only the result of the outer one is recorded.
            if calls and not calls[-1][1].is_predicate:
                numbers = tuple([arg if type(arg) is int else None for arg in args])
                fields = format_answer(code.co_name, numbers, bool(value))
                self.reporter.add_entry(frame.f_lineno, fields)
        return None

    def on_unwind(self, *_: Any) -> None:
        """
        No return is recorded for a call that raises, since the search never came back from it.
        """
        if self.calls and self.calls[-1][0] is sys._getframe(1):
            self.calls.pop()[1].open_calls -= 1

    def start(self, tree: ast.AST) -> None:
        self.while_lines = set(find_outermost_whiles(tree))
        callbacks = {
            EVENTS.LINE: self.on_line,
            EVENTS.PY_START: self.on_start,
            EVENTS.PY_RETURN: self.on_return,
            EVENTS.PY_UNWIND: self.on_unwind,
        }
        for event, callback in callbacks.items():
            sys.monitoring.register_callback(TOOL, event, callback)
        sys.monitoring.set_events(TOOL, sum(callbacks))

    def stop(self) -> None:
        sys.monitoring.set_events(TOOL, 0)
