"""Listens to the interpreter, and writes a program's calls as the entries of record.ts."""

import ast
import functools
import json
import sys
from collections.abc import Callable, Iterator
from types import CodeType, FrameType
from typing import Any

from .reporter import FILE, Reporter
from .variables import LISTS, variables_of

# The lower ids belong to pdb and cProfile, which a program may use.
TOOL = 4
EVENTS = sys.monitoring.events
DISABLE = sys.monitoring.DISABLE
MAX_RECORDED_DEPTH = 1000
# Past this depth the program runs untraced, so that it reaches its own limit in time.
MAX_TRACED_DEPTH = 20_000
CALLS_PER_STACK_CHECK = 8
# A loop that turns this often with no change to its variables would only fill the record.
MAX_IDLE_TURNS = 1000


class Function:
    """What a run has shown so far of one of the program's functions."""

    def __init__(self, code: CodeType) -> None:
        self.code = code
        self.parameters = code.co_varnames[: code.co_argcount]
        self.open_calls = 0
        self.is_recursive = False
        # It has returned without recursing.
        self.is_helper = False
        # It is a helper that has answered yes or no.
        self.is_test = False


def fields_of(**entry: Any) -> str:
    """As JSON without its braces, so that more fields can follow."""
    return json.dumps(entry)[1:-1]


@functools.lru_cache(maxsize=4096)
def answer_fields(name: str, numbers: tuple[int | None, ...], yes: bool) -> str:
    return fields_of(type="answer", name=name, numbers=numbers, yes=yes)


RETURN_FIELDS = fields_of(type="return")


def outermost_whiles(node: ast.AST, is_inside: bool = False) -> Iterator[int]:
    if isinstance(node, ast.While) and not is_inside:
        yield node.lineno
    is_inside = (is_inside or isinstance(node, ast.While)) and not isinstance(node, ast.FunctionDef)
    for child in ast.iter_child_nodes(node):
        yield from outermost_whiles(child, is_inside)


class Tracer:
    def __init__(self, reporter: Reporter, check_stack: Callable[["Tracer"], None]) -> None:
        self.reporter = reporter
        self.check_stack = check_stack
        self.whiles: set[int] = set()
        # By the id of their code, since hashing the code itself goes through all its instructions.
        self.functions: dict[int, Function] = {}
        # For each open call: its frame, its function, its arguments, and whether it is in the record.
        self.calls: list[tuple[FrameType, Function, list[Any], bool]] = []
        self.has_recursed = False
        self.returned: Any = None
        self.last_turn = ""
        self.idle_turns = 0
        sys.monitoring.use_tool_id(TOOL, "queenscope")

    def note_scope(self, frame: FrameType, **entry: Any) -> str:
        is_own = frame.f_code.co_filename == FILE
        has_globals = is_own and frame.f_code.co_name != "<module>"
        entry["locals"] = variables_of(frame.f_locals) if is_own else {}
        entry["outer"] = variables_of(frame.f_globals) if has_globals else {}
        fields = fields_of(**entry)
        self.reporter.add_entry(frame.f_lineno if is_own else 0, fields)
        return fields

    def on_line(self, code: CodeType, line: int) -> object:
        is_wanted = code.co_filename == FILE and line in self.whiles
        function = self.functions.get(id(code))
        is_over = self.has_recursed or self.reporter.is_full
        if not is_wanted or (function and function.is_helper) or is_over:
            return DISABLE
        state = self.note_scope(sys._getframe(1), type="turn")
        self.idle_turns = self.idle_turns + 1 if state == self.last_turn else 0
        self.last_turn = state
        self.reporter.is_full |= self.idle_turns > MAX_IDLE_TURNS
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
            named = variables_of(dict(zip(function.parameters, args)))
            self.note_scope(frame.f_back, type="call", name=code.co_name, args=named)
        function.open_calls += 1
        self.calls.append((frame, function, args, is_recorded))
        return None

    def on_return(self, code: CodeType, _: int, value: Any) -> object:
        function = self.functions.get(id(code))
        if not function:
            return DISABLE
        frame, calls = sys._getframe(1), self.calls
        # Generators above it may have been left unfinished.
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
            function.is_test = True
            if calls and not calls[-1][1].is_test:
                numbers = tuple([arg if type(arg) is int else None for arg in args])
                fields = answer_fields(code.co_name, numbers, bool(value))
                self.reporter.add_entry(frame.f_lineno, fields)
        return None

    def on_unwind(self, *_: Any) -> None:
        """A call that an error ends stays open in the record, as the search did."""
        if self.calls and self.calls[-1][0] is sys._getframe(1):
            self.calls.pop()[1].open_calls -= 1

    def start(self, tree: ast.AST) -> None:
        self.whiles = set(outermost_whiles(tree))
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
