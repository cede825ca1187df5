"""Collects a program's output and record, and sends them in the batches that record.ts defines."""

import codecs
import io
import json
import time
from typing import Any, NoReturn

FILE = "/home/pyodide/program.py"
BATCH_LENGTH = 2**20

Ending = dict[str, Any]


class Halt(BaseException):
    """Raised to end a program. Every later tick raises it again, in case it was caught."""


class Reporter(io.RawIOBase):
    """Buffers and sends the batches. It is also the raw stream behind stdout and stderr."""

    name = "<stdout>"

    def __init__(self, task: dict[str, Any], host: Any) -> None:
        self.task = task
        self.host = host
        self.buffer = io.BufferedWriter(self, 2**14)
        self.decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self.output: list[str] = []
        self.record: list[str] = []
        self.printed = self.printed_when_sent = self.recorded = self.line = 0
        self.is_full = self.has_read_input = self.is_mid_line = False
        self.halted: Ending | None = None
        self.sent_at = time.monotonic()

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, data: Any) -> int:
        self.add_output(self.host.takeOutput() + self.decoder.decode(data))
        if self.halted:
            raise Halt
        return len(data)

    def add_output(self, text: str) -> None:
        # JavaScript measures text in UTF-16 code units, in which an emoji has length 2.
        length = len(text) if text.isascii() else len(text.encode("utf-16-le", "replace")) // 2
        if self.printed + length > self.task["maxOutput"]:
            self.halted = self.halted or {"cause": "output"}
        if self.halted or not text:
            return
        self.printed += length
        self.is_mid_line = text[-1] != "\n"
        self.output.append(text)
        if self.printed - self.printed_when_sent > BATCH_LENGTH:
            self.send_batch()

    def flush_output(self) -> None:
        try:
            self.buffer.flush()
        except (ValueError, RuntimeError, Halt):
            # The program has closed the stream, is in the middle of a write, or is being ended.
            pass

    def collect_output(self) -> None:
        """Flushes the output, including anything written directly to file descriptor 1 or 2."""
        self.flush_output()
        self.add_output(self.host.takeOutput())

    def add_entry(self, line: int | None, fields: str) -> None:
        if not self.is_full:
            self.flush_output()
            text = f'{{{fields},"line":{line or 0},"printed":{self.printed}}}\n'
            self.record.append(text)
            self.recorded += len(text)
            self.is_full = self.recorded > self.task["maxRecord"]

    def halt(self, cause: str, **details: str) -> NoReturn:
        self.collect_output()
        self.halted = self.halted or {"cause": cause, **details}
        raise Halt

    def send_batch(self, ending: Ending | None = None) -> None:
        batch = {"output": "".join(self.output), "record": "".join(self.record)}
        self.output, self.record = [], []
        self.printed_when_sent, self.sent_at = self.printed, time.monotonic()
        state = {"line": self.line, "isRecordFull": self.is_full, "hasReadInput": self.has_read_input}
        self.host.send(json.dumps(batch | state | ({"ending": ending} if ending else {})))
