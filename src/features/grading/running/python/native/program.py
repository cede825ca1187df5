"""Prepares a program's files on the user's disk, as `python program.py` would."""

import ast
import builtins
import linecache
import os
import sys
import warnings
from types import CodeType, ModuleType
from typing import Any

from ..files import LINE_OFFSETS, MODULE_NAMES, SOURCES, name_module
from ..notebook import display_cell_values
from ..source import Source


def register_files(files: list[dict[str, Any]]) -> Source:
    """Tells the tracer which files are the program's own, and returns what it needs of them."""
    trees = []
    for file in files:
        if file["path"] and not file["path"].endswith(".py"):
            continue
        path, offset = os.path.realpath(file["location"]), file["firstLine"] - 1
        SOURCES[path], LINE_OFFSETS[path] = file["text"], offset
        MODULE_NAMES.add(name_module(file["path"]))
        # Python itself reports a file's warnings and errors, when it comes to that file.
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            try:
                trees.append(ast.increment_lineno(ast.parse(file["text"]), offset))
            except SyntaxError:
                pass
    return Source(trees)


def imports_packages(source: Source) -> bool:
    """True if the program imports anything but the standard library and its own files."""
    names = [at.name for node in source.nodes if type(node) is ast.Import for at in node.names]
    names += [at.module or "" for at in source.nodes if type(at) is ast.ImportFrom and not at.level]
    known = sys.stdlib_module_names | {name.partition(".")[0] for name in MODULE_NAMES}
    return any(name.partition(".")[0] not in known for name in names)


def create_main_module(task: dict[str, Any]) -> ModuleType:
    path = task["files"][0]["location"]
    sys.argv = [task["name"]]
    sys.path[:1] = [os.path.dirname(os.path.realpath(path)), *task["moduleFolders"]]
    # The recorder's import of `numbers` or `queue` must not hide a student's file of that name.
    for name in MODULE_NAMES - {"__main__"}:
        sys.modules.pop(name, None)
    main = sys.modules["__main__"] = ModuleType("__main__")
    vars(main).update(__file__=path, __builtins__=builtins, __cached__=None)
    return main


def compile_main(task: dict[str, Any]) -> CodeType:
    path, text = task["files"][0]["location"], task["files"][0]["text"]
    if task["isMainOnDisk"]:
        with open(path, "rb") as file:
            return compile(file.read(), path, "exec")
    # A traceback would otherwise quote the JSON of a notebook.
    linecache.cache[path] = (len(text), None, text.splitlines(True), path)
    tree = ast.parse(text, path)
    display_cell_values(tree, text)
    return compile(tree, path, "exec")
