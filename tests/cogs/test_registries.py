"""Nothing that is written is left out of the lists that make it work."""

from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages

import bot.screens
from bot.host.commands import Command, HostCommand, Setting
from bot.screens.pages import Page
from bot.screens.plans.actions import PlanAction
from bot.screens.settings.server import ServerPage
from cogs.actions import ACTIONS
from cogs.base import HostCog
from cogs.registry import COGS
from cogs.verbs import GameCog
from engine.moves import Action


def declared(base, *packages):
    names = [
        found.name
        for package in packages
        for found in walk_packages(import_module(package).__path__, f"{package}.")
    ]
    return {
        kind
        for name in names
        for kind in vars(import_module(name)).values()
        if isinstance(kind, type) and issubclass(kind, base) and kind.__module__ == name
    }


def test_every_command_and_page_can_be_pressed():
    written = declared(Action, "bot.host", "bot.screens", "bot.delivery", "cogs")
    assert set(ACTIONS) == written - {Command, HostCommand, Setting, Page, PlanAction, ServerPage}


def test_no_two_actions_share_a_tag():
    assert len({kind.__struct_config__.tag for kind in ACTIONS}) == len(ACTIONS)


def test_every_cog_is_loaded():
    assert set(COGS) == declared(HostCog, "cogs") - {HostCog, GameCog}


def test_no_screen_commits():
    """import-linter keeps them from the host's ways of saving. This covers `host.database`."""
    for path in Path(bot.screens.__file__).parent.rglob("*.py"):
        source = path.read_text(encoding="utf-8")
        assert ".commit(" not in source and "save(" not in source, path.name
