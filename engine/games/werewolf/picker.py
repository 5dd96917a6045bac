"""The form in which a host picks the roles."""

from collections.abc import Sequence

from engine.games.werewolf.keys import read_roles, write_roles
from engine.games.werewolf.pieces import Options, Role, Side
from engine.games.werewolf.roles import ROLES
from engine.screen import Field, Pick
from engine.text import unaccented
from engine.words import _

LINES_A_MENU = 25
MOST_PLAIN_WOLVES = 6


def questions(options: Options) -> list[Field]:
    chosen = read_roles(options.custom)

    def question(label: str, roles: Sequence[Role]) -> Field:
        cards = [ROLES[role] for role in roles]
        picks = [Pick(_(c.name), c.role.value, c.role in chosen, note=_(c.power)) for c in cards]
        return Field("values", label, picks, several=True)

    def of(side: Side) -> list[Role]:
        plain = Role.WEREWOLF, Role.VILLAGER
        roles = (role for role, card in ROLES.items() if card.side is side and role not in plain)
        return sorted(roles, key=lambda role: unaccented(_(ROLES[role].name)))

    wolves, village = chosen.count(Role.WEREWOLF), of(Side.VILLAGE)
    counts = [
        Pick(
            str(count),
            write_roles([Role.WEREWOLF] * count),
            count == min(wolves, MOST_PLAIN_WOLVES),
        )
        for count in range(MOST_PLAIN_WOLVES + 1)
    ]
    note = _("With no wolf at all, I deal as many as suit the table.")
    middle = len(village) // 2 if len(village) > LINES_A_MENU else len(village)
    groups = [
        (_("The wolves' side"), of(Side.WOLVES)),
        (_("The village"), village[:middle]),
        (_("More of the village"), village[middle:]),
        (_("On their own"), of(Side.ALONE)),
    ]
    plain_wolves = Field("values", _("Plain Werewolves"), counts, note=note)
    return [plain_wolves, *(question(label, roles) for label, roles in groups if roles)]


def house_rules(answers: Sequence[str]) -> dict[str, str]:
    """A role that cannot be alone, as a Mason, is dealt as often as it must be."""
    ticked = [role for answer in answers for role in read_roles(answer)]
    roles = [role for role in ticked for _copy in range(ROLES[role].least)]
    return {"roles": "custom", "custom": write_roles(roles)}
