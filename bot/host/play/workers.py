"""The processes in which slow computer players think."""

import asyncio
import os
import pickle
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from subprocess import DEVNULL, PIPE, Popen
from threading import Event, Timer
from typing import Any

from bot.host.play import worker_process
from engine.chance import Chance
from engine.computer import Observation, Slow
from engine.moves import Move

MOST_WORKERS = 4
SECONDS_TO_START = 60


class WorkerFailed(Exception):
    """Says how, in words that are safe to log."""


class Worker:
    def __init__(self) -> None:
        # Not `multiprocessing`, which would run the script of whoever embeds the bot a second time.
        environment = {k: v for k, v in os.environ.items() if not k.upper().startswith("DISCORD_")}
        self._process = Popen(
            [sys.executable, "-P", "-m", worker_process.__name__],
            stdin=PIPE,
            stdout=PIPE,
            stderr=DEVNULL,
            env=environment | {"PYTHONPATH": os.pathsep.join(sys.path)},
        )

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    async def ask(self, slow: Slow[Any], seen: Observation[Any], chance: Chance) -> Move | None:
        question = pickle.dumps((slow.player, slow.imports, seen, chance))
        return await asyncio.to_thread(self._exchange, question, slow.seconds)

    def _exchange(self, question: bytes, seconds: float) -> Move | None:
        assert self._process.stdin
        try:
            pickle.dump(question, self._process.stdin)
            self._process.stdin.flush()
            self._receive(SECONDS_TO_START)
            return self._receive(seconds)
        except (OSError, EOFError, pickle.UnpicklingError):
            raise WorkerFailed("its process ended") from None

    def _receive(self, seconds: float) -> Move | None:
        assert self._process.stdout
        late = Event()

        def give_up() -> None:
            late.set()
            self._process.kill()

        deadline = Timer(seconds, give_up)
        deadline.start()
        try:
            answer: Move | str | None = pickle.load(self._process.stdout)
        except EOFError:
            if late.is_set():
                raise WorkerFailed(f"it took more than {seconds:g} seconds") from None
            raise
        finally:
            deadline.cancel()
        if isinstance(answer, str):
            raise WorkerFailed(f"it raised {answer}")
        return answer

    def stop(self) -> None:
        # Leaving the block closes the pipes and collects the process.
        with suppress(BrokenPipeError), self._process:
            self._process.kill()


class Workers:
    """Starts workers as they are needed, and reuses those that have done nothing wrong."""

    def __init__(self) -> None:
        self._places = asyncio.Semaphore(MOST_WORKERS)
        self._free: list[Worker] = []

    @asynccontextmanager
    async def borrow(self) -> AsyncIterator[Worker]:
        """Any exception in the block stops the worker."""
        async with self._places:
            while self._free and not self._free[-1].alive:
                self._free.pop().stop()
            worker = self._free.pop() if self._free else Worker()
            try:
                yield worker
            except BaseException:
                worker.stop()
                raise
            self._free.append(worker)

    def stop(self) -> None:
        while self._free:
            self._free.pop().stop()
