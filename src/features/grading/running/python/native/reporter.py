"""Appends batches to the report file, which src/cli/record/report.ts reads."""

import codecs
import json
import os
import sys
from typing import Any

from ..reporter import Ending, Reporter

FLAGS = getattr(os, "O_BINARY", 0)


class OutputFile:
    """Reads back a file that a standard stream goes to, and so misses no way of printing."""

    def __init__(self, path: str) -> None:
        self.descriptor = os.open(path, os.O_RDONLY | FLAGS)
        self.decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self.position = 0

    def read(self, room: int) -> str:
        size = os.lseek(self.descriptor, 0, os.SEEK_END)
        if size <= self.position:
            return ""
        os.lseek(self.descriptor, self.position, os.SEEK_SET)
        data = os.read(self.descriptor, min(size - self.position, room))
        self.position += len(data)
        return self.decoder.decode(data)


class NativeReporter(Reporter):
    def __init__(self, task: dict[str, Any]) -> None:
        super().__init__(task, self)
        paths = task["paths"]
        self.report = open(paths["report"], "ab")
        self.stdout, self.stderr = OutputFile(paths["stdout"]), OutputFile(paths["stderr"])
        self.stream = sys.stdout

    def read_output(self, file: OutputFile) -> str:
        return file.read(self.task["maxBytes"] - self.stdout.position - self.stderr.position)

    def flush_output(self, kind: str | None = None) -> None:
        """Collects what was printed. With `kind`, the new standard output is an aside."""
        try:
            self.stream.flush()
        except (ValueError, RuntimeError):
            # The program has closed the stream, or is in the middle of a write.
            pass
        if text := self.read_output(self.stdout):
            self.add_text(kind, text)
        if text := self.read_output(self.stderr):
            self.add_text("error", text)

    def add_text(self, kind: str | None, text: str) -> None:
        start = self.printed
        self.add_output(text)
        if kind:
            self.asides.append((kind, start, self.printed))

    def send(self, batch: str) -> None:
        """`Reporter.send_batch` calls this, as it would call the page."""
        positions = json.dumps([self.stdout.position, self.stderr.position])
        self.report.write(f'{{"positions":{positions},"batch":{batch}}}\n'.encode())
        self.report.flush()

    def close_report(self, ending: Ending | None) -> None:
        self.send_batch(ending)
        self.report.close()
