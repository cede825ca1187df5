"""Runs threads and coroutines in the one thread that Pyodide has, and skips every delay."""

import asyncio
import concurrent.futures
import threading
import time
from collections.abc import Callable
from typing import Any

from .reporter import Halt, Reporter

NO_THREADS = "the Lab runs one thread after another, so a thread cannot wait for another"


class Threads:
    """
    Runs each thread to its end as soon as it starts. A daemon may never end, so it runs only when
    another thread waits.
    """

    def __init__(self, reporter: Reporter) -> None:
        self.reporter = reporter
        self.waiting: list[threading.Thread] = []
        # The first error that ended a thread. It does not end the threads that follow.
        self.failure: Exception | None = None
        self.sleeps = 0

    def install(self) -> None:
        threading.Thread.start = lambda thread: self.start(thread)  # type: ignore
        threading.Thread.join = lambda thread, timeout=None: self.join(thread)  # type: ignore
        threading.Thread.is_alive = lambda thread: bool(self.join(thread))  # type: ignore
        threading.Condition.wait = lambda lock, timeout=None: self.wait(lock, timeout)  # type: ignore
        concurrent.futures.ThreadPoolExecutor.submit = staticmethod(submit)  # type: ignore
        asyncio._set_running_loop(None)
        asyncio.new_event_loop = EventLoop
        asyncio.set_event_loop(EventLoop())
        asyncio.run = lambda main, **_: asyncio.Runner(loop_factory=EventLoop).run(main)
        time.sleep = self.sleep  # type: ignore[assignment]

    def sleep(self, _: float) -> None:
        self.sleeps += 1

    def start(self, thread: threading.Thread) -> None:
        if thread.daemon or isinstance(thread, threading.Timer):
            self.waiting.append(thread)
        else:
            self.run(thread)

    def join(self, thread: threading.Thread) -> None:
        if thread in self.waiting:
            self.waiting.remove(thread)
            self.run(thread)

    def finish(self) -> None:
        """Runs the remaining threads that are not daemons, as Python waits for those at exit."""
        while timers := [thread for thread in self.waiting if not thread.daemon]:
            self.join(timers[0])

    def wait(self, condition: Any, timeout: float | None) -> bool:
        """Replaces `Condition.wait`, which events, queues and semaphores all use to wait."""
        if timeout is not None:
            self.sleeps += 1
            return False
        if not self.waiting and threading.current_thread().daemon:
            # The daemon is a worker that has run out of work, so the main thread can go on.
            raise SystemExit
        if not self.waiting:
            self.reporter.halt("unsupported", error=NO_THREADS)
        state = condition._release_save()
        try:
            self.join(self.waiting[-1])
        finally:
            condition._acquire_restore(state)
        return True

    def run(self, thread: threading.Thread) -> None:
        sleeps, ident, starter = self.sleeps, threading.get_ident(), threading.current_thread()
        threading._active[ident] = thread  # type: ignore[attr-defined]
        try:
            thread.run()
        except SystemExit:
            pass
        except Exception as error:
            self.failure = self.failure or error
        except Halt:
            # A thread that slept until it hit a limit was probably waiting for the main thread.
            if self.sleeps > sleeps:
                self.reporter.halted = {"cause": "unsupported", "error": NO_THREADS}
            raise
        finally:
            threading._active[ident] = starter  # type: ignore[attr-defined]


def submit(function: Callable[..., Any], /, *args: Any, **named: Any) -> Any:
    future: concurrent.futures.Future[Any] = concurrent.futures.Future()
    try:
        future.set_result(function(*args, **named))
    except Exception as error:
        future.set_exception(error)
    return future


class EventLoop(asyncio.BaseEventLoop):
    """Pyodide's own loop cannot block. This one moves its clock forward where it would wait."""

    def __init__(self) -> None:
        super().__init__()
        self._selector = self
        self.now = 0.0

    def time(self) -> float:
        return self.now

    def select(self, timeout: float | None) -> None:
        self.now += timeout or 0

    def _process_events(self, _: object) -> None:
        pass

    def _write_to_self(self) -> None:
        pass
