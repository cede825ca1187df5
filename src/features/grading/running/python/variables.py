"""Formats a program's variables as the short strings that are stored in the record."""

import collections
from typing import Any

# A longer list cannot be a board, so only its length is recorded.
MAX_LIST_LENGTH = 64
MAX_TEXT_LENGTH = 4000
SCALARS = {int, bool, float, str, type(None)}
LISTS = {list, tuple, collections.deque}
CONTAINERS = LISTS | {set, frozenset, dict}


def first_item(value: Any) -> Any:
    if type(value) not in CONTAINERS:
        return None
    return next(iter(value.values() if type(value) is dict else value), None)


def safe_repr(value: Any, length: int = MAX_TEXT_LENGTH) -> str:
    """The program did not ask for this text, so an error in its `__repr__` must not end it."""
    try:
        return repr(value)[:length]
    except Exception:
        return type(value).__name__


def format_briefly(value: Any) -> str:
    """
    Formats a value for the record. This runs at every call, so a value that is too long or too
    deeply nested to be a board is only summarised, as in "list of 92".
    """
    if type(value) is int and -1000 < value < 1000:
        # Most values are rows and columns, whose `repr` is short and cannot fail.
        return repr(value)
    if type(value) in SCALARS:
        return safe_repr(value[:MAX_TEXT_LENGTH] if type(value) is str else value)
    first = first_item(value)
    inner = first_item(first)
    holds_boards = type(inner) in LISTS or (type(inner) is str and len(inner) > 2)
    is_long = len(value) > MAX_LIST_LENGTH or (inner is not None and len(first) > MAX_LIST_LENGTH)
    if holds_boards or is_long:
        return f"{type(value).__name__} of {len(value)}"
    return safe_repr(value)


def format_variables(values: Any, prefix: str = "") -> dict[str, str]:
    """Formats the values that are data, and lists each field of an object as its own variable."""
    variables = {}
    for name, value in values.items():
        if name.startswith(("__", ".")):
            continue
        kind = type(value)
        if kind in SCALARS or kind in CONTAINERS:
            variables[prefix + name] = format_briefly(value)
        elif not prefix and kind.__module__ == "__main__" and hasattr(value, "__dict__"):
            variables.update(format_variables(vars(value), f"{name}."))
    return variables
