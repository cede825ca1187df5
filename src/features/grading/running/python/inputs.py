"""Gives a program what the user typed as its input, by standard input or as arguments."""

import ast
import builtins
import re
import sys
from collections.abc import Iterator
from typing import Any

from .files import FILE
from .reporter import Reporter
from .source import Source

MORE_INPUT = "it asks for more input than it was given. Type that under Input"
SIZE_OPTION = re.compile(r"n|(board_?)?size|(n_?|num_?)?queens", re.IGNORECASE)
# A program that catches the end of its input and asks again would do so for ever.
MAX_EMPTY_READS = 20


def provide_input(reporter: Reporter, source: Source) -> None:
    # A call of `input` whose result is unused is a pause, such as "Press Enter to continue".
    pauses = {
        node.lineno
        for node in source.nodes
        if isinstance(node, ast.Expr)
        and isinstance(node.value, ast.Call)
        and getattr(node.value.func, "id", None) == "input"
    }
    empty_reads = 0

    def read_line(prompt: object = "") -> str:
        nonlocal empty_reads
        if sys.stdout is sys.__stdout__:
            reporter.add_aside("prompt", str(prompt))
        else:
            print(prompt, end="", flush=True)
        is_typed = sys.stdin is sys.__stdin__
        is_pause = is_typed and sys._getframe(1).f_lineno in pauses
        line = "\n" if is_pause else sys.stdin.readline()
        if not line:
            empty_reads += 1
            if empty_reads > MAX_EMPTY_READS:
                reporter.halt("unsupported", error=MORE_INPUT)
            raise EOFError("EOF when reading a line")
        # A terminal echoes what is typed, and that ends the line with the prompt.
        if is_typed:
            reporter.add_aside("echo", line if reporter.is_mid_line else "")
        return line.removesuffix("\n")

    builtins.input = read_line


def provide_arguments(reporter: Reporter, source: str, words: list[str]) -> None:
    class Arguments(list[str]):
        def __getitem__(self, index: Any) -> Any:
            found = super().__getitem__(index)
            reporter.has_read_input |= found != FILE and found != [FILE]
            return found

        def __iter__(self) -> Iterator[str]:
            reporter.has_read_input = True
            return super().__iter__()

        def pop(self, index: Any = -1) -> str:
            reporter.has_read_input |= list.__getitem__(self, index) != FILE
            return super().pop(index)

    # An argument that the program does not expect would confuse `unittest` and `fileinput`.
    reads_argv = re.search(r"\bargv\b(?!\s*(=[^=]|\[0\]))", source)
    sys.argv = Arguments([FILE, *words]) if reads_argv else [FILE]
    if "argparse" in source:
        provide_options(reporter, words)


def provide_options(reporter: Reporter, words: list[str]) -> None:
    """Patches `argparse`, since only the parser knows whether it expects `8` or `--size 8`."""
    import argparse

    parse = argparse.ArgumentParser.parse_known_args

    def build_arguments(parser: argparse.ArgumentParser) -> list[str]:
        actions = [action for action in parser._actions if action.nargs != 0]
        named = [action for action in actions if SIZE_OPTION.fullmatch(action.dest)]
        needed = [action for action in actions if action.required]
        numbers = [action for action in actions if not action.option_strings and action.type is int]
        for action in named + needed + numbers:
            reporter.has_read_input = True
            return [*action.option_strings[:1], *words] if len(words) == 1 else words
        return []

    def halt_on_error(_: str) -> None:
        reporter.halt("unsupported", error=MORE_INPUT)

    def parse_input(parser: Any, args: Any = None, namespace: Any = None) -> Any:
        if args is None or (args == words and isinstance(args, list) and len(sys.argv) > 1):
            # The parser of `unittest` takes names of tests, and never a size.
            is_programs_parser = not any(action.dest == "failfast" for action in parser._actions)
            args = build_arguments(parser) if is_programs_parser else []
            parser.error = halt_on_error
        return parse(parser, args, namespace)

    argparse.ArgumentParser.parse_known_args = parse_input  # type: ignore
