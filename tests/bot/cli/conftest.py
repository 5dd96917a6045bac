import logging

import pytest
from typer.testing import CliRunner

from bot.cli import app


@pytest.fixture(autouse=True)
def own_logging(monkeypatch):
    """A command sets up logging, which must not outlast a test."""
    monkeypatch.setattr(logging, "root", logging.RootLogger(logging.WARNING))


@pytest.fixture
def gamenight(home):
    """Runs the command in an empty folder. Anything that would be a traceback is raised."""

    def run(*arguments, typed=None):
        return CliRunner().invoke(app, list(map(str, arguments)), typed, catch_exceptions=False)

    return run
