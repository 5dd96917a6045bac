"""The key of each role, which is the name of its file, and lists of roles as people type them."""

import re
from collections import Counter
from collections.abc import Iterable
from enum import EnumType, StrEnum
from pathlib import Path
from pkgutil import iter_modules
from typing import TYPE_CHECKING

from engine.moves import Refusal
from engine.text import literal, shortened, unaccented
from engine.words import _, pgettext

NO_LIST = "none"
MOST_LISTED = 20
_FIRST = ("werewolf", "seer", "assassin", "duke", "contessa", "villager")
_FILES = [module.name for module in iter_modules([str(Path(__file__).with_name("roles"))])]
_COUNTED = re.compile(r"(?:(\d{1,3}) ?[x×*]? ?)?(\D+?)(?: ?(?:\bx|[×*:])? ?(\d{1,3}))?")


class _FromFiles(EnumType):
    if TYPE_CHECKING:

        def __getattr__(cls, name: str) -> "Role": ...


class Role(StrEnum, metaclass=_FromFiles):
    """`roles/wild_child.py` gives `Role.WILD_CHILD`. Games save it, so a file keeps its name."""

    vars().update({key.upper(): key for key in (*_FIRST, *_FILES)})

    def __str__(self) -> str:
        return self.name.replace("_", " ").title()


def read_roles(typed: str) -> list[Role]:
    """ "2 werewolves, Seer + wild child" as roles, in any order and with any repeats."""
    text = " ".join(re.sub(r"[\r\n]+", ",", typed).lower().strip(" \"'").split())
    roles: list[Role] = []
    for item in filter(None, map(str.strip, re.split("[,;+]", "" if text == NO_LIST else text))):
        found = _COUNTED.fullmatch(item)
        role = found and _role_called(found[2])
        if not (found and role):
            unknown = literal(shortened(item, 40))
            raise Refusal(_("There is no role called “{typed}”.", typed=unknown))
        roles += [role] * int(found[1] or found[3] or 1)
    if len(roles) > MOST_LISTED:
        raise Refusal(_("A list holds at most {most} roles.", most=MOST_LISTED))
    return roles


def write_roles(roles: Iterable[Role]) -> str:
    """The one spelling of a list, which is the value of the house rule `custom`."""
    counts = Counter(roles)
    items = (f"{r.value} {counts[r]}" if counts[r] > 1 else r.value for r in Role if counts[r])
    return ", ".join(items) or NO_LIST


def tidy_roles(typed: str) -> str:
    return write_roles(read_roles(typed))


def translate_roles(written: str) -> str:
    counts = Counter(read_roles(written)).items()
    return ", ".join(f"{_name(role)} ×{n}" if n > 1 else _name(role) for role, n in counts)


def _role_called(name: str) -> Role | None:
    """English comes first, because a saved list must mean the same to every reader."""
    letters = _letters(name).replace("wolves", "wolf")
    english = {_letters(role.value): role for role in Role} | {"wolf": Role.WEREWOLF}
    if role := english.get(letters):
        return role
    # Translators: what else people may type for Werewolves, plurals too, with commas between.
    wolves = pgettext("typed in a list of roles", "wolf, wolves, werewolves").split(",")
    known = {_letters(_name(role)): role for role in Role} | english
    known |= dict.fromkeys(map(_letters, wolves), Role.WEREWOLF)
    singulars = (letters.removesuffix(ending) for ending in ("", "s", "es", "n", "en"))
    return next((known[singular] for singular in singulars if singular in known), None)


def _name(role: Role) -> str:
    """As on its card. The cards cannot be asked, because they import this module."""
    if role is Role.WEREWOLF:
        return pgettext("a role", "Werewolf")
    return _("Doppelgänger") if role is Role.DOPPELGANGER else _(str(role))


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", unaccented(name))
