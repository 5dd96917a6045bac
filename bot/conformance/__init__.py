"""The checks that every game must pass, for its own tests to run: `check(GAME, kit)`."""

from bot.conformance.suite import Kit, check

__all__ = ["Kit", "check"]
