"""Finds the list and the index behind an `IndexError`."""

import ast
import itertools
from types import FrameType, TracebackType
from typing import Any

from .files import LINE_OFFSETS
from .heap import is_numpy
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


def measure(node: ast.Subscript, frame: FrameType) -> tuple[int | None, int | None]:
    """Returns the index and the length of `a[i]`. Each is None if it is not known."""
    sequence, index = evaluate(node.value, frame), evaluate(node.slice, frame)
    is_sequence = isinstance(sequence, (list, tuple, str)) or is_numpy(sequence) and sequence.ndim
    return index if type(index) is int else None, len(sequence) if is_sequence else None


def find_failed_subscript(origin: TracebackType, source: Source) -> ast.Subscript | None:
    frame, code = origin.tb_frame, origin.tb_frame.f_code
    offset = LINE_OFFSETS.get(code.co_filename, 0)
    if hasattr(code, "co_positions"):
        # Each instruction takes two bytes.
        first, last, *columns = next(
            itertools.islice(code.co_positions(), origin.tb_lasti // 2, None)
        )
        return source.find_subscript(((first or 0) + offset, (last or 0) + offset, *columns))
    # Python 3.10 knows only the line, so each subscript on that line is tried.
    for node in source.list_subscripts(origin.tb_lineno + offset):
        index, length = measure(node, frame)
        if index is not None and length is not None and not -length <= index < length:
            return node
    return None


def describe_index_error(error: IndexError, source: Source) -> tuple[Any, ...] | None:
    """Returns the fields of an `outOfBounds` entry, if the error comes from a subscript."""
    origin = error.__traceback__
    if not origin or origin.tb_next or not (node := find_failed_subscript(origin, source)):
        return None
    return node.lineno, ast.unparse(node.value), *measure(node, origin.tb_frame)
