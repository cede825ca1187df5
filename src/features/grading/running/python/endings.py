"""Works out why a program stopped, and whether the cause is a bug or a limit of the Lab."""

import collections
import errno
import linecache
import re
import traceback

from .files import LINE_OFFSETS, SOURCES
from .imports import describe_missing_module
from .inputs import MORE_INPUT
from .reporter import Ending
from .terminal import NO_PROCESSES

READS_INPUT = re.compile(r"\binput\(|\bstdin\b|\bargv\b|\breadline\(|\bopen\(0")
TOO_FEW_VALUES = re.compile(r"not enough values to unpack|invalid literal .*: b?''$")


def find_error_line(error: BaseException) -> int | None:
    steps = ((at.f_code.co_filename, line) for at, line in traceback.walk_tb(error.__traceback__))
    lines = [line + LINE_OFFSETS.get(path, 0) for path, line in steps if path in SOURCES and line]
    if lines and isinstance(error, RecursionError):
        # The stack can overflow on any line. The most repeated line is the recursive call.
        return collections.Counter(lines[-100:]).most_common(1)[0][0]
    return lines[-1] if lines else None


def lacks_input(error: BaseException, typed: str) -> bool:
    """True if the error came from reading more input than was typed."""
    if isinstance(error, EOFError):
        return "reading a line" in str(error)
    if not isinstance(error, (IndexError, StopIteration)) and not TOO_FEW_VALUES.match(str(error)):
        return False
    *_, (frame, _) = traceback.walk_tb(error.__traceback__)
    text = linecache.getline(frame.f_code.co_filename, find_error_line(error) or 0)
    variables = frame.f_globals | dict(frame.f_locals)
    values = [variables.get(name) for name in re.findall(r"\w+", text)]
    words = (typed.split(), typed.splitlines(True), typed.split("\n"), typed.encode().split())
    return bool(READS_INPUT.search(text)) or any(type(at) is list and at in words for at in values)


def describe_missing_feature(error: BaseException, typed: str, cutoff_depth: int) -> str | None:
    """Describes the feature that the Lab lacks, if that is what caused the error."""
    text = str(error)
    if isinstance(error, ImportError) and "relative import" in text:
        return "the Lab runs the main file by itself, and not as a part of a package"
    if isinstance(error, (ImportError, NotImplementedError)) and "multiprocessing" in text:
        return f"{NO_PROCESSES}, so it has no multiprocessing"
    if isinstance(error, ModuleNotFoundError):
        return describe_missing_module(str(error.name))
    if isinstance(error, FileNotFoundError):
        return f"there is no file {error.filename}. Open it together with the program"
    if isinstance(error, OSError) and error.errno == errno.ENOSPC:
        return "the Lab has no room for files as large as the program writes"
    if isinstance(error, OSError) and error.errno in (errno.ENOSYS, errno.ENOTSUP):
        return NO_PROCESSES
    if isinstance(error, OSError) and type(error).__module__ in ("socket", "urllib.error"):
        return "the Lab has no network"
    if isinstance(error, AttributeError) and error.name in ("alarm", "setitimer", "getloadavg"):
        return f"the Lab’s Python has no function {error.name}"
    if isinstance(error, OverflowError) and re.search("index-sized|C (ssize_t|long)", text):
        return "the Lab’s Python is 32-bit, so a length or an index must be below 2³¹"
    if isinstance(error, RecursionError) and cutoff_depth:
        return f"the Lab has room for only about {cutoff_depth:,} nested calls of this kind"
    if isinstance(error, RuntimeError) and "start new thread" in text:
        return "the Lab cannot start this kind of thread"
    return MORE_INPUT if lacks_input(error, typed) else None


def describe_exit(code: object) -> Ending:
    if code is None or code == 0:
        return {"cause": "finished"}
    if isinstance(code, int):
        return {"cause": "exception", "error": f"it ended with exit code {int(code)}"}
    return {"cause": "exception", "error": f"it ended with exit code 1 and the message “{code}”"}


def describe_exception(error: BaseException) -> Ending:
    return {"cause": "exception", "error": f"{type(error).__name__}: {error}".removesuffix(": ")}


def describe(error: BaseException, typed: str, cutoff_depth: int) -> Ending:
    if isinstance(error, SyntaxError) and error.filename in SOURCES:
        return {"cause": "syntax", "line": error.lineno or 0, "error": error.msg}
    if isinstance(error, MemoryError):
        return {"cause": "memory"}
    # A program may catch the error, say what is missing, and then exit.
    cause = error.__context__ if isinstance(error, SystemExit) and error.code else None
    if missing := describe_missing_feature(cause or error, typed, cutoff_depth):
        return {"cause": "unsupported", "error": missing}
    if isinstance(error, SystemExit):
        return describe_exit(error.code)
    return describe_exception(error)
