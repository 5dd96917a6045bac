"""For each game of skill, a family of plain strategies, in a module named by the game's key."""

from importlib import import_module
from pathlib import Path

from engine.games import catalogue


def families():
    keys = sorted(path.stem for path in Path(__file__).parent.glob("*.py"))
    return {key: import_module(f"{__name__}.{key}").FAMILY for key in keys if key in catalogue()}
