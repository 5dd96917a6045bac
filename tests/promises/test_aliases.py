"""An old name warns, and gives the very thing that the new name gives."""

import sys
from importlib import import_module
from pkgutil import resolve_name
from types import SimpleNamespace

import pytest

from engine.chance import Chance
from engine.games import find
from engine.games.coup.computer import smart
from engine.inputs import Setup
from engine.match import Match
from gamenight_aliases.coup_beliefs import Beliefs
from gamenight_aliases.table import ATTRIBUTES, MODULES, NAMES

pytestmark = pytest.mark.filterwarnings("ignore:.* is now :DeprecationWarning")


def test_a_moved_module():
    for old, new in MODULES.items():
        sys.modules.pop(old, None)
        with pytest.warns(DeprecationWarning, match=f"{old} is now {new}"):
            module = import_module(old)
        for name, value in vars(import_module(new)).items():
            aliased = f"{old}:{name}" in NAMES or f"{old}.{name}" in MODULES
            if not name.startswith("_") and not aliased:
                assert getattr(module, name) is value


def test_a_renamed_name():
    for old, new in NAMES.items():
        module, name = old.split(":")
        with pytest.warns(DeprecationWarning, match=f"{module}.{name} is now"):
            assert getattr(import_module(module), name) is resolve_name(new)


def test_a_renamed_attribute():
    for path, renamed in ATTRIBUTES.items():
        for old, new in renamed.items():
            instance = SimpleNamespace(**{new: object()})
            with pytest.warns(DeprecationWarning, match=f"{old} is now .*{new}"):
                assert getattr(resolve_name(path), old).fget(instance) is getattr(instance, new)


def test_a_renamed_parameter():
    coup = find("coup")
    match = Match.deal(coup, Setup("seed", 3, coup.options()))
    observation = match.observation(match.awaited()[0])
    with pytest.warns(DeprecationWarning, match="smart's sight is now"):
        assert smart(sight=observation, chance=Chance("a")) == smart(observation, Chance("a"))
    with pytest.warns(DeprecationWarning, match="Beliefs.__init__'s sight is now"):
        Beliefs(sight=observation)


@pytest.mark.parametrize("module", ["engine.turns", "engine.computer"])
def test_a_name_that_never_was_is_still_an_error(module):
    assert not hasattr(import_module(module), "nonsense")
