"""King and Assassin's computer players."""

from engine.chance import Chance
from engine.computer import Observation
from engine.games.kingassassin import pieces as p
from engine.games.kingassassin.beliefs import Beliefs
from engine.games.kingassassin.pieces import ASSASSIN, KING, Part, Phase, Team
from engine.moves import Move, Seat

DAWDLING = 0.3
BENEFIT_OF_THE_DOUBT = 0.3
"""The share of a round for which a leader of unknown colour is left in peace."""


def easy(seen: Observation[p.View], chance: Chance) -> Move | None:
    """Swaps with anyone, backs any friend, and plays each exchange as if it were the last."""
    beliefs = Beliefs(seen)
    if seen.view.phase is Phase.PREDICTION:
        return chance.choice(seen.prompt.moves)
    if seen.view.phase is Phase.HOSTAGES:
        return _send(beliefs, chance, _last_parting(beliefs, beliefs.certain_here))
    wishes = [p.Accept(), *_answers(seen), *chance.shuffled(seen.prompt.of(p.Swap))]
    if not beliefs.well_led and seen.seat not in beliefs.room.pointing:
        wishes += map(p.Point, chance.shuffled(beliefs.friends))
    return None if chance.happens(DAWDLING) else _first_legal(wishes, seen)


def smart(seen: Observation[p.View], chance: Chance) -> Move | None:
    """Finds its team, takes the lead with it, and gathers King and Assassin where it leads.

    Whoever leads a room that holds both at the last bell decides the game.
    """
    beliefs, view = Beliefs(seen), seen.view
    if view.phase is Phase.PREDICTION:
        together = beliefs.together
        black = chance.happens(0.5) if together == 0.5 else together > 0.5
        return p.Predict(Team.BLACK if black else Team.RED)
    if view.phase is Phase.HOSTAGES:
        parting = _last_parting if view.round == view.rounds else _early_parting
        return _send(beliefs, chance, parting(beliefs, beliefs.likely_here))
    return _first_legal([*_politics(seen, beliefs), *_showings(seen, beliefs, chance)], seen)


def _first_legal(wishes: list[Move], seen: Observation[p.View]) -> Move | None:
    return next((move for move in wishes if move in seen.prompt.moves), None)


def _answers(seen: Observation[p.View]) -> list[p.Swap]:
    return [p.Swap(o.seat, o.part) for o in seen.view.offers if o.target == seen.seat]


def _is_coy(card: int | None) -> bool:
    """Every third plain card acts as a decoy, so that holding back marks nobody out."""
    return card is not None and (card in (KING, ASSASSIN) or card % 3 == 0)


def _showings(seen: Observation[p.View], beliefs: Beliefs, chance: Chance) -> list[Move]:
    to_friends = map(p.Show, chance.shuffled(beliefs.friends))
    strangers = chance.shuffled(s for s in beliefs.room.seats if s not in seen.view.known)
    answers = _answers(seen)
    if _is_coy(beliefs.card_of(seen.seat)):
        colours = [answer for answer in answers if answer.part is Part.COLOUR]
        return [*to_friends, *colours, *(p.Swap(seat, Part.COLOUR) for seat in strangers)]
    unsure = [seat for seat in beliefs.room.seats if beliefs.card_of(seat) is None]
    # Someone who will not swap may be a friend who dares not show first.
    return [*answers, *to_friends, *map(p.Swap, strangers + unsure), *map(p.Show, strangers)]


def _politics(seen: Observation[p.View], beliefs: Beliefs) -> list[Move]:
    room, me = beliefs.room, seen.seat
    if room.heir == me:
        return [p.Accept()]
    candidates = [seat for seat in (me, *beliefs.friends) if seat not in room.retired]
    # A person on the team gets the leader that they point at.
    people = [seat for seat in beliefs.friends if seat in seen.people]
    wanted = [room.pointing[seat] for seat in people if room.pointing.get(seat) in candidates]
    if room.leader == me:
        # A leader cannot cross, and the King or the Assassin may have to.
        plain = [seat for seat in candidates if not beliefs.is_marked(seat)]
        heirs = wanted or (plain if beliefs.is_marked(me) else [])
        return [p.HandOver(heir) for heir in heirs if room.heir not in heirs]
    if wanted:
        return [p.Point(wanted[0])]
    if beliefs.well_led:
        return [p.Unpoint()]
    if room.leader is None:
        candidates.remove(me)
    elif room.leader not in seen.view.known and seen.time_used < BENEFIT_OF_THE_DOUBT:
        return []

    def support(seat: Seat) -> tuple[int, bool, int]:
        backers = [s for s, target in room.pointing.items() if target == seat and s != me]
        # A friend's finger counts twice, and ties go by seat, so that friends settle on one.
        steadfast = sum(backer in beliefs.friends for backer in backers)
        return len(backers) + steadfast, not beliefs.is_marked(seat), -seat

    return [p.Point(max(candidates, key=support))] if candidates else []


def _early_parting(beliefs: Beliefs, here: list[int]) -> list[int]:
    """Which of the King and the Assassin to send, so that they meet in the team's stronghold."""
    return here if len(here) == 1 and not beliefs.in_strength else []


def _last_parting(beliefs: Beliefs, here: list[int]) -> list[int]:
    """Which of them to send at the last bell."""
    if beliefs.team is Team.RED:
        movable = sorted(here, key=lambda card: -max(beliefs.sendable_odds(card).values()))
        return movable[:1] if len(here) == 2 else []
    # If both rooms sent theirs they would pass in the doorway, so the weaker room holds still.
    return here if len(here) == 1 and beliefs.in_strength else []


def _send(beliefs: Beliefs, chance: Chance, parting: list[int]) -> p.Send:
    odds = {card: beliefs.sendable_odds(card) for card in (ASSASSIN, KING)}
    # Friends are wanted where the King and the Assassin are, and enemies where they are not.
    reinforce = not beliefs.likely_here

    def keenness(seat: Seat) -> tuple[float, bool]:
        gain = sum(odds[card][seat] * (1 if card in parting else -1) for card in odds)
        return gain, (seat in beliefs.friends) == reinforce

    ranked = sorted(chance.shuffled(odds[KING]), key=keenness, reverse=True)
    return p.Send(tuple(ranked[: beliefs.view.hostages - len(beliefs.room.hostages)]))
