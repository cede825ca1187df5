"""Lets a program import a module that the Lab lacks. The run stops only when it uses it."""

import ast
import builtins
import sys
from typing import Any, NoReturn

from .files import SOURCES
from .reporter import Reporter
from .source import Source

OPERATORS = "add sub mul truediv floordiv mod pow matmul and xor".split()
USES = [
    *"call iter len bool int float index str repr enter neg lt le gt ge contains setitem".split(),
    *OPERATORS,
    *(f"r{name}" for name in OPERATORS),
]


def describe_missing_module(name: str) -> str:
    if name in sys.stdlib_module_names:
        return f"the Lab’s Python has no module {name}"
    return (
        f"the Lab has only Python’s standard library, and no module {name}."
        " If you wrote that module, open its file together with the program"
    )


def create_placeholder(reporter: Reporter, module: str) -> Any:
    """Returns a stand-in for a module and all its parts. Naming a part does not count as a use."""

    def halt(*_: Any, **__: Any) -> NoReturn:
        reporter.halt("unsupported", error=describe_missing_module(module))

    def get_attribute(self: Any, name: str) -> Any:
        if name == "__all__":
            return []
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    members = {f"__{name}__": halt for name in USES} | {
        "__getattr__": get_attribute,
        # These two appear in type hints.
        "__getitem__": lambda self, _: self,
        "__or__": lambda self, _: self,
        # A class may extend one of the module's classes, as long as no object of it is made.
        "__mro_entries__": lambda *_: (type(module, (), {"__new__": halt}),),
    }
    return type(module, (), members)()


def defer_missing_imports(reporter: Reporter, source: Source) -> list[str]:
    """Returns a list that will hold each missing module from which the program imports `*`."""
    # A program that imports inside `try` has its own plan for a missing module.
    guarded_lines = {
        node.lineno
        for block in source.nodes
        if isinstance(block, ast.Try)
        for node in block.body
        if isinstance(node, (ast.Import, ast.ImportFrom))
    }
    real_import = builtins.__import__
    star_imports: list[str] = []

    def import_module(name: str, *args: Any, **named: Any) -> Any:
        try:
            return real_import(name, *args, **named)
        except ModuleNotFoundError:
            frame = sys._getframe(1)
            if frame.f_code.co_filename not in SOURCES or frame.f_lineno in guarded_lines:
                raise
            module = name.partition(".")[0]
            if ("*",) in args[2:]:
                star_imports.append(module)
            return create_placeholder(reporter, module)

    builtins.__import__ = import_module
    return star_imports
