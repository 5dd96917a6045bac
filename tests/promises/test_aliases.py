"""An old name warns, and gives the very thing that the new name gives."""

import sys
from importlib import import_module
from pkgutil import resolve_name
from types import SimpleNamespace

import pytest

from gamenight_aliases.table import ATTRIBUTES, MODULES, NAMES

pytestmark = pytest.mark.filterwarnings("ignore:.* is now :DeprecationWarning")


def test_a_moved_module():
    for old, new in MODULES.items():
        sys.modules.pop(old, None)
        with pytest.warns(DeprecationWarning, match=f"{old} is now {new}"):
            module = import_module(old)
        for name, value in vars(import_module(new)).items():
            if not name.startswith("_") and f"{old}:{name}" not in NAMES:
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


@pytest.mark.parametrize("module", ["engine.turns", "engine.computer"])
def test_a_name_that_never_was_is_still_an_error(module):
    assert not hasattr(import_module(module), "nonsense")
