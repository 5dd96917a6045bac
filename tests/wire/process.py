"""The real `gamenight run`, as a process of its own."""

import asyncio
import os
import resource
import signal
import sqlite3
import sys
import time
from collections import deque
from contextlib import closing, contextmanager, suppress
from pathlib import Path

ROOT = Path(__file__).parents[2]
FENCE = Path(__file__).with_name("fence")
SCRIPT = Path(sys.executable).with_name("gamenight")
GAMENIGHT = [str(SCRIPT)] if SCRIPT.exists() else [sys.executable, "-m", "bot"]
PATIENCE = int(os.environ.get("WIRE_PATIENCE", 120))
"""Seconds. It is long so that a busy machine only makes a test slow."""
LINES_KEPT = 50_000


async def until(holds, what, patience=PATIENCE, every=0.05):
    """Waits for something to be so, and returns it."""
    give_up = time.monotonic() + patience
    while not (result := holds()):
        assert time.monotonic() < give_up, f"gave up waiting for {what}"
        await asyncio.sleep(every)
    return result


class BotProcess:
    def __init__(self, standin, folder, *, command=(*GAMENIGHT, "run"), **variables):
        self.standin = standin
        self.folder = folder
        self.command = command
        self.database = folder / "wire.db"
        self.variables = {
            "PYTHONPATH": os.pathsep.join(map(str, [FENCE, ROOT])),
            "PYTHONUNBUFFERED": "1",
            "FENCE_PORT": str(standin.port),
            "DISCORD_API_URL": standin.url,
            "DISCORD_TOKEN": standin.token,
            "GAMENIGHT_EMOJIS": "off",
            "GAMENIGHT_DATABASE": str(self.database),
            "GAMENIGHT_REQUESTS_PER_SECOND": str(standin.limiter.limits.overall.requests),
            **variables,
        }
        self.process = None
        self.lines = deque(maxlen=LINES_KEPT)
        """What it has printed and logged, over all its lives."""

    async def __aenter__(self):
        return self

    async def __aexit__(self, kind, error, traceback):
        if self.process:
            await self.stop(signal.SIGKILL)
        if error:
            print("".join(list(self.lines)[-30:]))
        assert "Fenced off" not in self.output

    @property
    def output(self):
        return "".join(self.lines)

    async def launch(self):
        """It inherits no variable, and runs where there is no `.env`."""
        self.process = await asyncio.create_subprocess_exec(
            *self.command,
            cwd=self.folder,
            env=self.variables,
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        self._reading = asyncio.create_task(self._read(self.process.stdout))

    async def start(self):
        """Returns once presses reach it."""
        gateway = self.standin.gateway
        sessions = gateway.sessions
        await self.launch()
        await until(lambda: gateway.sessions > sessions or self._reading.done(), "the bot to start")
        assert gateway.sessions > sessions, self.output

    async def stop(self, how=signal.SIGTERM):
        with suppress(ProcessLookupError):
            self.process.send_signal(how)
        return await self.ended()

    async def ended(self):
        async with asyncio.timeout(PATIENCE):
            await asyncio.wait([self._reading])
            return await self.process.wait()

    @contextmanager
    def disk_full(self):
        """No write to any file succeeds."""
        pid, kind = self.process.pid, resource.RLIMIT_FSIZE
        before = resource.prlimit(pid, kind)
        resource.prlimit(pid, kind, (0, before[1]))
        try:
            yield
        finally:
            resource.prlimit(pid, kind, before)

    @contextmanager
    def database_locked(self):
        with closing(sqlite3.connect(self.database, timeout=PATIENCE)) as other_program:
            other_program.execute("BEGIN IMMEDIATE")
            yield

    async def _read(self, stream):
        async for line in stream:
            self.lines.append(line.decode())
