"""Records NumPy's arrays as lists, and its numbers as plain numbers."""

from collections.abc import Iterable
from typing import Any

from ..heap import Heap, Watched, is_numpy
from ..log import Log


def to_plain(value: Any) -> Any:
    """`numpy.zeros` makes floats unless told otherwise, so a whole float counts as an integer."""
    if type(value) is list:
        return [to_plain(item) for item in value]
    return int(value) if type(value) is float and value.is_integer() else value


def update_list(old: list[Any], new: list[Any]) -> None:
    """Makes `old` equal to `new`. Its rows stay the same objects, so they keep their ids."""
    if len(old) != len(new):
        old[:] = new
    for at, item in enumerate(new):
        if type(item) is list and type(old[at]) is list:
            update_list(old[at], item)
        elif type(item) is not type(old[at]) or repr(item) != repr(old[at]):
            old[at] = item


class ArrayHeap(Heap):
    """Gives each array a list with the same items. The log follows that list like any other."""

    def __init__(self, log: Log) -> None:
        super().__init__(log)
        # The bytes that each watched array had when its list was last updated, by its address.
        self.snapshots: dict[int, bytes] = {}

    def encode_other(self, value: Any, depth: int) -> Any:
        if not is_numpy(value) or value.dtype.kind not in "biufU":
            return super().encode_other(value, depth)
        if not value.ndim:
            return self.encode(to_plain(value.item()), depth) if value.itemsize <= 8 else str(value)
        limits = self.limits
        if depth and (depth >= limits["nesting"] or len(self.by_address) >= limits["objects"]):
            return {"text": "ndarray(…)"}
        self.last_id += 1
        watched = self.by_address[id(value)] = Watched(value, list, self.last_id, depth)
        if value.size > limits["items"] * limits["nestedItems"]:
            self.declare(watched, None)
        else:
            watched.content = to_plain(value.tolist())
            self.snapshots[id(value)] = value.tobytes()
            self.declare(watched, self.read(watched))
        return (watched.id,)

    def report_changes(self) -> None:
        for address, snapshot in self.snapshots.items():
            watched = self.by_address[address]
            if (current := watched.value.tobytes()) != snapshot:
                self.snapshots[address] = current
                update_list(watched.content, to_plain(watched.value.tolist()))
        super().report_changes()

    def sweep(self, roots: Iterable[Any]) -> None:
        super().sweep(roots)
        for address in self.snapshots.keys() - self.by_address.keys():
            del self.snapshots[address]
