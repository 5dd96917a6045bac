"""Which roles are dealt: the presets, and whether a list of roles can be played."""

from collections import Counter
from collections.abc import Mapping, Sequence

from engine.chance import Chance
from engine.games.werewolf.balance import lean
from engine.games.werewolf.keys import MOST_LISTED, NO_LIST, read_roles
from engine.games.werewolf.pieces import Options, Role, Side
from engine.games.werewolf.roles import ROLES
from engine.options import Preset
from engine.words import N_, _, ngettext

PRESETS = tuple(
    Preset(key, title, description, {"roles": key, "custom": NO_LIST})
    for key, title, description in (
        ("classic", N_("Classic"), N_("Werewolves, a Seer and Villagers")),
        ("highwire", N_("Highwire"), N_("With the Assassin, the Duke and the Contessa")),
        ("party", N_("Party"), N_("Hunter, Witch, Cupid and more as the table grows")),
        ("sleuths", N_("Sleuths"), N_("Much to learn, and some of it false")),
        ("chaos", N_("Chaos"), N_("Different roles every game")),
    )
)

TABLES: Mapping[str, Mapping[int, str]] = {
    "classic": {5: "seer"},
    "highwire": {5: "seer, assassin, duke, contessa"},
    "party": {
        5: "seer, hunter",
        6: "alpha, seer, witch",
        7: "alpha, minion, seer, hunter, witch, cupid",
        8: "alpha, seer, hunter, witch, cupid",
        9: "alpha, seer, hunter, witch, cupid, mayor, jester",
        11: "alpha, minion, seer, hunter, witch, cupid, jester, healer",
        12: "alpha, seer, hunter, witch, cupid, mayor, jester, healer",
        14: "alpha, cub, seer, hunter, witch, cupid, jester, healer",
        15: "alpha, cub, seer, hunter, witch, cupid, mayor, jester, healer",
        16: "alpha, cub, minion, seer, hunter, witch, cupid, mayor, jester, healer, prince, "
        "2 masons",
    },
    "sleuths": {
        5: "seer, fool",
        7: "shadow wolf, sorcerer, seer, fool, tracker",
        8: "shadow wolf, seer, fool, tracker, aura reader",
        9: "shadow wolf, seer, fool, woodsman, tracker, detective",
        10: "shadow wolf, sorcerer, seer, fool, woodsman, tracker, detective",
        12: "shadow wolf, wolf seer, sorcerer, seer, fool, woodsman, tracker, detective, lookout",
        14: "shadow wolf, wolf seer, sorcerer, seer, fool, woodsman, tracker, detective, fox, "
        "coroner",
        16: "shadow wolf, wolf seer, sorcerer, seer, fool, woodsman, tracker, detective, fox, "
        "coroner, beholder, aura reader",
    },
}
"""The roles that each preset deals, from so many seats up. A wolf here replaces a plain one."""

CHAOS_TRIES, CHAOS_LEAN = 60, 15
"""Chaos is drawn again, so many times at most, until it leans by no more than so many points."""
CHAOS_SHARE = 0.7
"""The share of the seats for which a role is drawn."""


def pack_size(players: int, options: Options) -> int:
    return min(players // 4, 4) if options.wolves == "auto" else options.wolves


def special_roles(players: int, options: Options) -> list[Role]:
    """Every card of the deal but the Villagers who fill it up. For chaos, those that are sure."""
    if options.roles == "custom" and options.custom != NO_LIST:
        listed = read_roles(options.custom)
    else:
        table = TABLES.get(options.roles, TABLES["classic"])
        listed = read_roles(table[max((n for n in table if n <= players), default=min(table))])
    wolves = [role for role in listed if ROLES[role].wolf]
    if not (wolves and options.roles == "custom"):
        size = pack_size(players, options)
        wolves = [Role.WEREWOLF] * (size - len(wolves)) + wolves[:size]
    optional = {
        Role.ASSASSIN: options.assassin,
        Role.DUKE: options.duke,
        Role.CONTESSA: options.contessa,
    }
    added = [role for role, on in optional.items() if on and role not in listed]
    return wolves + [role for role in listed if not ROLES[role].wolf] + added


def on_offer(options: Options) -> list[Role]:
    """Each role that these house rules may deal, at any size of table."""
    dealt = (role for seats in range(MOST_LISTED) for role in special_roles(seats + 1, options))
    roles = {*dealt, Role.WEREWOLF, Role.VILLAGER}
    return [role for role in ROLES if role in roles or options.roles == "chaos"]


def cards(players: int, options: Options, chance: Chance) -> list[Role]:
    """A role for each seat, not yet shuffled."""
    special = special_roles(players, options)
    if options.roles == "chaos":
        special = _even_draw(special, players, chance)
    return special + [Role.VILLAGER] * (players - len(special))


def _even_draw(sure: list[Role], players: int, chance: Chance) -> list[Role]:
    draws: list[list[Role]] = []
    while len(draws) < CHAOS_TRIES:
        draws.append(roles := _with_drawn_roles(sure, players, chance))
        if abs(lean(roles, players)) <= CHAOS_LEAN:
            break
    return min(draws, key=lambda roles: abs(lean(roles, players)))


def _with_drawn_roles(roles: list[Role], players: int, chance: Chance) -> list[Role]:
    """The pack keeps its size, which everyone knows even when the list is hidden."""
    pool = [role for role, card in ROLES.items() if not card.plain]
    draws = round(CHAOS_SHARE * players) - 1
    while pool and draws > 0:
        role = chance.choice(pool)
        pool.remove(role)
        more = [*roles, *[role] * ROLES[role].least]
        if ROLES[role].wolf:
            if Role.WEREWOLF not in more:
                continue
            more.remove(Role.WEREWOLF)
        if role not in roles and not fault(more, players):
            roles, draws = more, draws - ROLES[role].least
    return roles


def misfit(players: int, options: Options) -> str | None:
    if options.custom != NO_LIST and options.roles != "custom":
        return _("Your own list is dealt only when the roles are custom. Choose custom, or none.")
    return fault(special_roles(players, options), players)


def fault(special: Sequence[Role], players: int) -> str | None:
    """Why these roles, with Villagers in the other seats, cannot be dealt to so many."""
    wolves = sum(ROLES[role].side is Side.WOLVES for role in special)
    if 2 * wolves >= players:
        return ngettext(
            "{count} werewolf would win at the deal. Seat at least {least} players.",
            "{count} on the wolves' side would win at the deal. "
            "Choose fewer, or seat at least {least} players.",
            wolves,
            least=2 * wolves + 1,
        )
    if len(special) > players:
        return ngettext(
            "These roles need {needed} seats, and there are {seats}. "
            "Turn a role off, or add {count} player.",
            "These roles need {needed} seats, and there are {seats}. "
            "Turn a role off, or add {count} players.",
            len(special) - players,
            needed=len(special),
            seats=players,
        )
    if len(special) == players and all(ROLES[role].side is not Side.VILLAGE for role in special):
        return _("Nobody would be on the village's side. Take a role out, or add a player.")
    dealt = [*special, *[Role.VILLAGER] * (players - len(special))]
    for role, count in Counter(special).items():
        card = ROLES[role]
        if count < card.least:
            return _("{role}: deal at least {least}, or none.", role=_(card.name), least=card.least)
        if count > card.most:
            return _("{role}: deal no more than {most}.", role=_(card.name), most=card.most)
        if (needs := card.needs or card.told_as) and needs not in dealt:
            needed = _(ROLES[needs].a_role)
            return _("{role} cannot work without {a_role}.", role=_(card.name), a_role=needed)
    return None
