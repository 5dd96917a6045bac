"""Zip Zap Zop's computer players. Their human speed comes from the prompts' pauses."""

from engine.chance import Chance
from engine.computer import Observation
from engine.games.zipzapzop.pieces import Card, Dealt, Laid, Lay, Phase, View, Wave, Waved, card_at
from engine.moves import Move, Seat

DOZINESS = 0.4


def easy(seen: Observation[View], chance: Chance) -> Move | None:
    """Is sometimes slow to wave, and picks anyone who is waving."""
    if lays := seen.prompt.of(Lay):
        return chance.choice([lay for lay in lays if lay.target in seen.view.waving] or lays)
    return None if chance.happens(DOZINESS) else _off_turn(seen)


def smart(seen: Observation[View], chance: Chance) -> Move | None:
    """Waves at once, remembers earlier waves, and leaves nobody stranded with a full hand."""
    lays, view = seen.prompt.of(Lay), seen.view
    if len(lays) < 2:
        return lays[0] if lays else _off_turn(seen)
    claims = _claims(seen)

    def promise(lay: Lay) -> tuple[bool, bool, bool, int]:
        assert lay.target is not None
        claimed = claims.get(lay.target, set())
        return (
            lay.target in view.waving,
            _wanted(view) in claimed,
            len(claimed) < view.counts[lay.target] and lay.target in seen.people,
            view.counts[lay.target],
        )

    return max(chance.shuffled(lays), key=promise)


def _wanted(view: View) -> Card:
    return card_at(len(view.chain) + 1)


def _off_turn(seen: Observation[View]) -> Move | None:
    if seen.view.phase is Phase.READY:
        return seen.prompt.moves[0]
    return Wave() if _wanted(seen.view) in seen.view.hands[seen.seat] else None


def _claims(seen: Observation[View]) -> dict[Seat, set[Card]]:
    """The cards that each player has waved for in this run, and has not laid since."""
    claims: dict[Seat, set[Card]] = {}
    for event in seen.events:
        match event:
            case Dealt():
                claims = {}
            case Waved(seat, wanted):
                claims.setdefault(seat, set()).add(wanted)
            case Laid(seat, card):
                claims.get(seat, set()).discard(card)
    return claims
