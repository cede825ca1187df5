"""Runs a student's Python and reports what it does, as the batches of record.ts."""

import ast
import builtins
import collections
import functools
import inspect
import io
import json
import re
import signal
import sys
import time
import traceback
import typing
from collections.abc import Callable, Iterator
from types import CodeType, FrameType
from typing import Any

FILE = "program.py"
TOOL = sys.monitoring.DEBUGGER_ID
EVENTS = sys.monitoring.events
DISABLE = sys.monitoring.DISABLE
BATCH_SECONDS = 0.1
BATCH_LENGTH = 2**20
DEEPEST = 1000
# No board needs a longer list, or a list of lists of lists.
LONGEST_LIST = 64
LONGEST_TEXT = 4000
SCALARS = {int, bool, float, str, type(None)}
LISTS = {list, tuple, collections.deque}
CONTAINERS = LISTS | {set, frozenset, dict}
ENTRY_NAME = re.compile("queen|solve|solution|main", re.IGNORECASE)

Send = Callable[[str], None]


class Halt(BaseException):
    """Ends a program. It is raised again at each tick, in case the program catches it."""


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


def first_of(value: Any) -> Any:
    if type(value) not in CONTAINERS:
        return None
    return next(iter(value.values() if type(value) is dict else value), None)


def brief(value: Any) -> str:
    """It runs at every call, so it must not go through a large value."""
    if type(value) in SCALARS:
        return repr(value)[:LONGEST_TEXT]
    first = first_of(value)
    inner = first_of(first)
    holds_boards = type(inner) in LISTS or (type(inner) is str and len(inner) > 2)
    is_long = len(value) > LONGEST_LIST or (inner is not None and len(first) > LONGEST_LIST)
    if holds_boards or is_long:
        return f"{type(value).__name__} of {len(value)}"
    return repr(value)[:LONGEST_TEXT]


def variables_of(values: Any, prefix: str = "") -> dict[str, str]:
    """The data among some values, with each object's fields as variables of their own."""
    variables = {}
    for name, value in values.items():
        kind = type(value)
        if kind in SCALARS or kind in CONTAINERS:
            if not name.startswith(("__", ".")):
                variables[prefix + name] = brief(value)
        elif not prefix and kind.__module__ == "__main__" and hasattr(value, "__dict__"):
            variables.update(variables_of(vars(value), f"{name}."))
    return variables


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


class Tracer(io.TextIOBase):
    """Listens to the interpreter, and stands in for standard output."""

    def __init__(self, task: dict[str, Any], send: Send, memory: Callable[[], int]) -> None:
        self.task = task
        self.send = send
        self.memory = memory
        self.whiles: set[int] = set()
        # By the id of their code, since hashing the code itself goes through all its instructions.
        self.functions: dict[int, Function] = {}
        # For each open call: its frame, its function, its arguments, and whether it is in the record.
        self.calls: list[tuple[FrameType, Function, list[Any], bool]] = []
        self.has_recursed = False
        self.output: list[str] = []
        self.record: list[str] = []
        self.printed = self.printed_when_sent = self.recorded = self.line = 0
        self.is_full = False
        self.returned: Any = None
        self.halted: str | None = None
        self.began = self.sent_at = time.monotonic()

    def write(self, text: str) -> int:
        if self.printed + len(text) > self.task["mostOutput"]:
            self.halted = "output"
            raise Halt
        self.printed += len(text)
        self.output.append(text)
        if self.printed - self.printed_when_sent > BATCH_LENGTH:
            self.send_batch()
        return len(text)

    def reconfigure(self, **_: Any) -> None:
        """Programs call this to print UTF-8, which they do anyway."""

    def send_batch(self, ending: dict[str, Any] | None = None) -> None:
        batch = {"output": "".join(self.output), "record": "".join(self.record)}
        self.output, self.record = [], []
        self.printed_when_sent, self.sent_at = self.printed, time.monotonic()
        known = {"line": self.line, "isFull": self.is_full}
        self.send(json.dumps(batch | known | ({"ending": ending} if ending else {})))

    def note(self, line: int | None, fields: str) -> None:
        if not self.is_full:
            text = f'{{{fields},"line":{line or 0},"printed":{self.printed}}}\n'
            self.record.append(text)
            self.recorded += len(text)
            self.is_full = self.recorded > self.task["mostRecord"]

    def note_scope(self, frame: FrameType, **entry: Any) -> None:
        is_own = frame.f_code.co_filename == FILE
        has_globals = is_own and frame.f_code.co_name != "<module>"
        entry["locals"] = variables_of(frame.f_locals) if is_own else {}
        entry["outer"] = variables_of(frame.f_globals) if has_globals else {}
        self.note(frame.f_lineno if is_own else 0, fields_of(**entry))

    def on_tick(self, _: int, frame: FrameType | None) -> None:
        """Handles the signal that run-python.ts sends many times a second."""
        # The tracer's own work must not be cut in two.
        if frame and frame.f_globals is globals():
            return
        while frame and frame.f_code.co_filename != FILE:
            frame = frame.f_back
        if not frame:
            return
        now = time.monotonic()
        self.line = frame.f_lineno or self.line
        if now - self.sent_at > BATCH_SECONDS:
            self.send_batch()
        if now - self.began > self.task["seconds"]:
            self.halted = self.halted or "time"
        if self.memory() > self.task["mostMemory"]:
            self.halted = self.halted or "memory"
        if self.halted:
            raise Halt

    def on_line(self, code: CodeType, line: int) -> object:
        is_wanted = code.co_filename == FILE and line in self.whiles
        function = self.functions.get(id(code))
        if not is_wanted or (function and function.is_helper) or self.has_recursed or self.is_full:
            return DISABLE
        self.note_scope(sys._getframe(1), type="turn")
        return None

    def on_start(self, code: CodeType, _: int) -> object:
        function = self.functions.get(id(code))
        if not function:
            if code.co_filename != FILE or code.co_name.startswith("<"):
                return DISABLE
            function = self.functions[id(code)] = Function(code)
        frame = sys._getframe(1)
        if len(self.calls) > DEEPEST:
            raise RecursionError("maximum recursion depth exceeded")
        if function.open_calls:
            function.is_recursive = self.has_recursed = True
        values = frame.f_locals
        args = [values[name] for name in function.parameters]
        is_recorded = not self.is_full and (function.is_recursive or not function.is_helper)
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
                self.note(frame.f_lineno, RETURN_FIELDS)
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
                self.note(frame.f_lineno, answer_fields(code.co_name, numbers, bool(value)))
        return None

    def on_unwind(self, *_: Any) -> None:
        """A call that an error ends stays open in the record, as the search did."""
        if self.calls and self.calls[-1][0] is sys._getframe(1):
            self.calls.pop()[1].open_calls -= 1

    def listen(self) -> None:
        callbacks = {
            EVENTS.LINE: self.on_line,
            EVENTS.PY_START: self.on_start,
            EVENTS.PY_RETURN: self.on_return,
            EVENTS.PY_UNWIND: self.on_unwind,
        }
        for event, callback in callbacks.items():
            sys.monitoring.register_callback(TOOL, event, callback)
        sys.monitoring.set_events(TOOL, sum(callbacks))
        signal.signal(signal.SIGINT, self.on_tick)


def entry_of(defined: dict[str, Any], source: str, n: int, called: set[str]) -> str | None:
    """The likeliest way to start a program that defines a solver and does not call it."""

    def call_of(name: str, function: Any, bound: int = 0) -> str | None:
        if not inspect.isfunction(function):
            return f"{name}()" if inspect.isclass(defined.get(name)) else None
        needed = function.__code__.co_argcount - len(function.__defaults__ or ()) - bound
        return f"{name}({n if needed else ''})" if needed in (0, 1) else None

    entries: list[tuple[str, str]] = []
    for name, value in defined.items():
        if getattr(value, "__module__", None) != "__main__":
            continue
        if not inspect.isclass(value):
            entries += [(name, call) for call in [call_of(name, value)] if call]
        elif made := call_of(name, value.__init__, 1):
            calls = ((at, call_of(at, method, 1)) for at, method in vars(value).items())
            entries += [(at, f"{made}.{call}") for at, call in calls if call and at[0] != "_"]

    def score(entry: tuple[str, str]) -> int:
        is_unused = source.count(f"{entry[0]}(") <= 1
        return bool(ENTRY_NAME.search(entry[0])) + 2 * is_unused

    name, call = max(entries, key=score, default=("", None))
    return None if name in called else call


def execute(tracer: Tracer, source: str, n: int, ending: dict[str, Any]) -> None:
    tree = ast.parse(source, FILE)
    code = compile(tree, FILE, "exec")
    tracer.whiles = set(outermost_whiles(tree))
    # Sites such as LeetCode import these for the student.
    given = {name: getattr(typing, name) for name in ("List", "Set", "Tuple", "Dict", "Optional")}
    defined: dict[str, Any] = {"__name__": "__main__", **given}
    tracer.listen()
    exec(code, defined)
    if tracer.printed or tracer.has_recursed or tracer.returned:
        return
    called = {at.code.co_name for at in tracer.functions.values() if at.is_helper}
    if call := entry_of(defined, source, n, called):
        ending["called"] = call
        result = eval(call, defined)
        if result is not None:
            print(list(result) if inspect.isgenerator(result) else result)


def describe(error: BaseException, halted: str | None) -> dict[str, Any]:
    if isinstance(error, SyntaxError) and error.filename == FILE:
        return {"cause": "syntax", "line": error.lineno or 0, "error": error.msg}
    steps = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in steps if frame.f_code.co_filename == FILE]
    # A call that is one too deep has yet to reach a line of its own.
    lines = lines[:-1] if isinstance(error, RecursionError) else lines
    where = {"line": lines[-1] or 0} if lines else {}
    if halted:
        return {"cause": halted, **where}
    said = f"{type(error).__name__}: {error}".removesuffix(": ")
    if isinstance(error, ModuleNotFoundError):
        said = f"the Lab has only the standard library, and no module {error.name}"
    return {"cause": "exception", "error": said, **where}


# A tick may come before there is a tracer to take it.
signal.signal(signal.SIGINT, lambda *_: None)


def run(task_text: str, send: Send, memory: Callable[[], int]) -> None:
    """It changes the interpreter for good, so each program needs one of its own."""
    task = json.loads(task_text)
    source, n = task["source"], task["n"]
    tracer = Tracer(task, send, memory)

    def answer(question: object = "") -> str:
        print(f"{question}{n}")
        return str(n)

    builtins.input = answer
    time.sleep = lambda _: None
    sys.stdout = sys.stderr = tracer
    sys.stdin = io.TextIOWrapper(io.BytesIO(f"{n}\n".encode()))
    reads_argument = re.search(r"\bargv\b|add_argument\(\s*['\"]\w", source)
    sys.argv = [FILE, str(n)] if reads_argument else [FILE]
    sys.monitoring.use_tool_id(TOOL, "queenscope")
    ending: dict[str, Any] = {"cause": "finished"}
    failure: BaseException | None = None
    try:
        execute(tracer, source, n, ending)
    except SystemExit as leaving:
        if isinstance(leaving.code, str):
            tracer.output.append(f"{leaving.code}\n")
    except BaseException as error:
        failure = error
    sys.monitoring.set_events(TOOL, 0)
    if failure:
        ending |= describe(failure, tracer.halted)
    elif tracer.halted:
        # The program has caught what was raised to end it.
        ending |= {"cause": tracer.halted, "line": tracer.line}
    elif tracer.returned:
        ending["returned"] = repr(tracer.returned)[: task["mostOutput"]]
    tracer.send_batch(ending)
