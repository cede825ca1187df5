"""Turns a program's variables into the short texts that the record keeps."""

import collections
from typing import Any

# No board needs a longer list, or a list of lists of lists.
LONGEST_LIST = 64
LONGEST_TEXT = 4000
SCALARS = {int, bool, float, str, type(None)}
LISTS = {list, tuple, collections.deque}
CONTAINERS = LISTS | {set, frozenset, dict}


def first_of(value: Any) -> Any:
    if type(value) not in CONTAINERS:
        return None
    return next(iter(value.values() if type(value) is dict else value), None)


def safe_repr(value: Any, length: int = LONGEST_TEXT) -> str:
    """The program did not ask for this text, so an error in its `__repr__` must not end it."""
    try:
        return repr(value)[:length]
    except Exception:
        return type(value).__name__


def brief(value: Any) -> str:
    """This runs at every call, so it must not go through a large value."""
    if type(value) is int and -1000 < value < 1000:
        # Most values are rows and columns, which need no guard.
        return repr(value)
    if type(value) in SCALARS:
        return safe_repr(value[:LONGEST_TEXT] if type(value) is str else value)
    first = first_of(value)
    inner = first_of(first)
    holds_boards = type(inner) in LISTS or (type(inner) is str and len(inner) > 2)
    is_long = len(value) > LONGEST_LIST or (inner is not None and len(first) > LONGEST_LIST)
    if holds_boards or is_long:
        return f"{type(value).__name__} of {len(value)}"
    return safe_repr(value)


def variables_of(values: Any, prefix: str = "") -> dict[str, str]:
    """The data among some values, with each object's fields as variables of their own."""
    variables = {}
    for name, value in values.items():
        if name.startswith(("__", ".")):
            continue
        kind = type(value)
        if kind in SCALARS or kind in CONTAINERS:
            variables[prefix + name] = brief(value)
        elif not prefix and kind.__module__ == "__main__" and hasattr(value, "__dict__"):
            variables.update(variables_of(vars(value), f"{name}."))
    return variables
