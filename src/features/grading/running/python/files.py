"""The program's own files. Each starts with blank lines, so its lines match those of the editor."""

import importlib
import os
from typing import Any

FOLDER = "/home/pyodide"
FILE = f"{FOLDER}/program.py"
# These are filled before the program starts.
SOURCES: dict[str, str] = {}
MODULE_NAMES = {"__main__"}
# A file that runs from the user's disk has no blank lines added, so this is added to its lines.
LINE_OFFSETS: dict[str, int] = {}


def name_module(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def write_files(files: list[dict[str, Any]]) -> None:
    for file in files:
        path = f"{FOLDER}/{file['path']}" if file["path"] else FILE
        text = file["text"].removeprefix("\ufeff")
        if path.endswith(".py"):
            text = SOURCES[path] = "\n" * (file["firstLine"] - 1) + text
            MODULE_NAMES.add(name_module(file["path"]))
        os.makedirs(os.path.dirname(path), exist_ok=True)
        with open(path, "w", encoding="utf-8", errors="replace") as stream:
            stream.write(text)
    importlib.invalidate_caches()
