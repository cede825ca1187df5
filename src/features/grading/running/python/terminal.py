"""Makes the interpreter look like `python program.py` at a terminal."""

import builtins
import io
import os
import random
import re
import subprocess
import sys
import types
from typing import Any

from .entry_point import provide_type_names
from .files import FILE
from .reporter import ErrorStream, Reporter

NO_PROCESSES = "the Lab cannot start other processes"
SCREEN_COMMAND = re.compile(r"\s*((clear|cls|pause|color|title|chcp)\b.*)?")


def create_main_module() -> types.ModuleType:
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    vars(main).update(__file__=FILE, __builtins__=builtins)
    provide_type_names()
    # Every run starts from the same snapshot, which includes the random generator's state.
    random.seed()
    return main


def open_streams(reporter: Reporter) -> None:
    def open_output(raw: Any) -> io.TextIOWrapper:
        return io.TextIOWrapper(raw, encoding="utf-8", write_through=True)

    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False)  # type: ignore[misc]
    sys.stdout = sys.__stdout__ = open_output(reporter.buffer)  # type: ignore[misc]
    sys.stderr = sys.__stderr__ = open_output(ErrorStream(reporter))  # type: ignore[misc]
    os.get_terminal_size = lambda *_: os.terminal_size((80, 24))


def flush_streams(main: types.ModuleType) -> None:
    """Flushes every stream, including those the program opened, as Python does when it exits."""
    for stream in [sys.stdout, sys.stderr, *vars(main).values()]:
        if stream is sys.stdout or isinstance(stream, io.IOBase):
            try:
                stream.flush()
            except BaseException:
                # The stream is closed, or the program is being ended.
                pass


def ignore_screen_commands(reporter: Reporter) -> None:
    """Makes commands such as `clear` do nothing, so that none of the output is lost."""

    def call(command: Any, *_: Any, **__: Any) -> int:
        text = command if isinstance(command, str) else " ".join(map(str, command))
        if not SCREEN_COMMAND.fullmatch(text):
            reporter.halt("unsupported", error=NO_PROCESSES)
        return 0

    os.system = subprocess.call = call  # type: ignore[assignment]
    subprocess.run = lambda args, *_, **__: subprocess.CompletedProcess(args, call(args))
