"""Makes the standard streams work as at a terminal, though they are a socket and two files."""

import builtins
import functools
import sys
from typing import Any

from .tracer import NativeTracer

DEVICES = {"/dev/stdin": 0, "/dev/stdout": 1, "/dev/stderr": 2}


def configure_streams() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        stream.reconfigure(encoding="utf-8", errors=stream.errors)  # type: ignore[union-attr]
    sys.stdout.reconfigure(line_buffering=True)  # type: ignore[union-attr]


def record_prompts(tracer: NativeTracer) -> None:
    """Wraps `input`, since a prompt and its answer are not among the program's results."""
    reporter, real_input = tracer.reporter, builtins.input

    @functools.wraps(real_input)
    def read_line(prompt: object = "", /) -> str:
        if sys.stdin is not sys.__stdin__ or reporter.report.closed:
            return real_input(prompt)
        with tracer.lock:
            reporter.flush_output()
            print(prompt, end="")
            reporter.flush_output("prompt")
            reporter.has_read_input = True
        line = real_input()
        with tracer.lock:
            # A terminal echoes what is typed, and that ends the line with the prompt.
            reporter.add_text("echo", f"{line}\n" if reporter.is_mid_line else "")
        return line

    builtins.input = read_line


def redirect_devices() -> None:
    """A socket cannot be opened by its name, and to open a file again would empty it."""
    real_open = builtins.open

    @functools.wraps(real_open)
    def open_file(file: Any, *args: Any, **named: Any) -> Any:
        if isinstance(file, str) and file in DEVICES:
            return real_open(DEVICES[file], *args, **named | {"closefd": False})
        return real_open(file, *args, **named)

    builtins.open = open_file
