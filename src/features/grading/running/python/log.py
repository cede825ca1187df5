"""Collects the entries of the log that recording/format.ts defines, in pages."""

import json
from typing import Any

(
    FUNCTION,
    CALL,
    RETURN,
    THROW,
    YIELD,
    RESUME,
    LINE,
    LOOP,
    VARIABLE,
    OBJECT,
    SPLICE,
    FREE,
    PRINT,
    OUT_OF_BOUNDS,
    OMIT,
) = range(15)

ENCODER = json.JSONEncoder(separators=(",", ":"), check_circular=False)


class Log:
    def __init__(self, limits: dict[str, Any]) -> None:
        self.limits = limits
        self.entries: list[tuple[Any, ...]] = []
        self.write = self.entries.append
        self.pages: list[str] = []
        self.length = 0
        # The limit that ended the log, if one has.
        self.limit: str | None = None

    def end_page(self) -> None:
        if self.entries:
            entries = self.entries.copy()
            self.entries.clear()
            page = ENCODER.encode(entries)
            self.pages.append(page)
            self.length += len(page)

    def take_pages(self) -> list[str]:
        self.end_page()
        pages, self.pages = self.pages, []
        return pages
