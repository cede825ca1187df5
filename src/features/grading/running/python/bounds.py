"""Finds the list and the index behind an `IndexError`."""

import ast
import itertools
from types import FrameType
from typing import Any

from .source import Source


def evaluate(node: ast.expr, frame: FrameType) -> Any:
    """Returns None for an expression with any call but `len`, as that could change something."""
    calls = (at for at in ast.walk(node) if isinstance(at, ast.Call))
    if any(getattr(call.func, "id", None) != "len" for call in calls):
        return None
    try:
        return eval(ast.unparse(node), frame.f_globals | dict(frame.f_locals))
    except Exception:
        return None


def describe_index_error(error: IndexError, source: Source) -> tuple[Any, ...] | None:
    """Returns the fields of an `outOfBounds` entry, if the error comes from a subscript."""
    origin = error.__traceback__
    if not origin or origin.tb_next:
        return None
    frame = origin.tb_frame
    # Each instruction takes two bytes.
    position = next(itertools.islice(frame.f_code.co_positions(), origin.tb_lasti // 2, None))
    if not (node := source.find_subscript(position)):
        return None
    sequence, index = evaluate(node.value, frame), evaluate(node.slice, frame)
    length = len(sequence) if isinstance(sequence, (list, tuple, str)) else None
    return node.lineno, ast.unparse(node.value), index if type(index) is int else None, length
