"""What each faction is after, and what it scores when the game ends."""

from collections.abc import Sequence
from itertools import chain

from engine.games.nobles.pieces import ROYALS, Faction, Noble
from engine.words import N_

FACTION_CARDS = tuple(Faction) * 2
PER_ROYAL = 2
FALLEN_HOUSE = 5
CHAOS = 6
FORTUNE = 5
WEALTHY_AT = 20
PER_SCANDAL = 5

AIMS = {
    Faction.WITCH_HUNTERS: N_("Hold the General and name everyone's faction, to win at once."),
    Faction.GUILD_OF_SHADOWS: N_("+2 for each royal you kill. +5 if one of each kind dies."),
    Faction.ANARCHISTS: N_("+6 if anyone's kill empties the deck."),
    Faction.MERCHANTS: N_("+5 for ending on 20 or more. −5 for each card you kill."),
}


def bonus(
    faction: Faction,
    points: int,
    pile: Sequence[Noble],
    piles: Sequence[Sequence[Noble]],
    ended_by_kill: bool,
) -> int:
    match faction:
        case Faction.GUILD_OF_SHADOWS:
            house_fell = set(ROYALS) <= set(chain(*piles))
            return PER_ROYAL * sum(noble in ROYALS for noble in pile) + FALLEN_HOUSE * house_fell
        case Faction.ANARCHISTS:
            return CHAOS * ended_by_kill
        case Faction.MERCHANTS:
            return FORTUNE * (points >= WEALTHY_AT) - PER_SCANDAL * len(pile)
    return 0
