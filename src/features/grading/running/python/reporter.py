"""Collects a program's output and log, and sends them in the batches that task.ts defines."""

import codecs
import io
import json
import time
from typing import Any, NoReturn

from .log import Log

BATCH_LENGTH = 2**20

Ending = dict[str, Any]


class Halt(BaseException):
    """Raised to end a program. Every later tick raises it again, in case it was caught."""


class Reporter(io.RawIOBase):
    """Buffers and sends the batches. It is also the raw stream behind stdout."""

    name = "<stdout>"

    def __init__(self, task: dict[str, Any], host: Any) -> None:
        self.task = task
        self.host = host
        self.buffer = io.BufferedWriter(self, 2**14)
        self.decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self.output: list[str] = []
        self.asides: list[tuple[str, int, int]] = []
        self.log = Log(task["logLimits"])
        self.printed = self.printed_when_sent = self.line = 0
        self.has_read_input = self.is_mid_line = False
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

    def add_aside(self, kind: str, text: str) -> None:
        """Adds text that a terminal shows, but that is not one of the program's results."""
        self.collect_output()
        start = self.printed
        self.add_output(text)
        self.asides.append((kind, start, self.printed))

    def halt(self, cause: str, **details: str) -> NoReturn:
        self.collect_output()
        self.halted = self.halted or {"cause": cause, **details}
        raise Halt

    def send_batch(self, ending: Ending | None = None) -> None:
        batch = {
            "output": "".join(self.output),
            "asides": self.asides,
            "log": self.log.take_pages(),
            "logLimit": self.log.limit,
            "line": self.line,
            "hasReadInput": self.has_read_input,
        }
        self.output, self.asides = [], []
        self.printed_when_sent, self.sent_at = self.printed, time.monotonic()
        self.host.send(json.dumps(batch | ({"ending": ending} if ending else {})))


class ErrorStream(io.RawIOBase):
    """The raw stream behind stderr."""

    name = "<stderr>"

    def __init__(self, reporter: Reporter) -> None:
        self.reporter = reporter

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 2

    def write(self, data: Any) -> int:
        self.reporter.add_aside("error", bytes(data).decode("utf-8", "replace"))
        if self.reporter.halted:
            raise Halt
        return len(data)
