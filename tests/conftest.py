import gc
import logging
import os

import pytest

from bot.demo.offline import NO_RATE_LIMIT, Offline
from bot.settings import Settings
from tests.night import Night
from tools.compiling import BrokenTranslation, compile_translations


def pytest_configure():
    try:
        compile_translations()
    except BrokenTranslation as error:
        raise pytest.UsageError(error) from None


def pytest_collection_finish():
    """Every collection of garbage would otherwise walk all the modules and tests again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture
def settings(tmp_path):
    return Settings("offline", tmp_path / "test.db", requests_per_second=NO_RATE_LIMIT, seed="test")


@pytest.fixture(autouse=True)
def log_levels():
    """A command sets them for its process, which would hide warnings from later tests."""
    loggers = [logging.getLogger(name) for name in ("", "discord", "aiosqlite", "PIL")]
    levels = [logger.level for logger in loggers]
    yield
    for logger, level in zip(loggers, levels, strict=True):
        if logger.level != level:
            logger.setLevel(level)


@pytest.fixture
def logged_errors():
    """A test that expects the bot to log an error takes it from here."""
    errors = []
    handler = logging.Handler(logging.ERROR)
    handler.emit = lambda record: errors.append(handler.format(record))
    logging.root.addHandler(handler)
    yield errors
    logging.root.removeHandler(handler)
    assert not errors, "\n".join(errors)


@pytest.fixture
async def night(settings, logged_errors):
    async with Offline.running(settings) as offline:
        night = Night(offline)
        await offline.env.settle()
        yield night
        offline.env.raise_errors()
    unanswered = [i for i in offline.env.backend.interactions.values() if not i.responded]
    assert not unanswered


@pytest.fixture
def home(tmp_path, monkeypatch):
    """An empty working folder, and an environment with none of the bot's settings."""
    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if name.upper().startswith(("DISCORD_", "GAMENIGHT_")):
            monkeypatch.delenv(name)
    return tmp_path
