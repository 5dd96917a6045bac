"""King and Assassin's computer players."""

from engine.cards import JOKER
from engine.chance import Chance
from engine.computer import Observation
from engine.games.kingassassin import cast as c
from engine.games.kingassassin import pieces as p
from engine.games.kingassassin.beliefs import Beliefs
from engine.games.kingassassin.pieces import ASSASSIN, KING, Part, Phase, Team
from engine.moves import Move, Seat

DAWDLING = 0.3
ERRAND = 0.5
"""What sending the Physician after the King is worth, where sending the King is worth 1."""
BENEFIT_OF_THE_DOUBT = 0.3
"""The share of a round for which a leader of unknown colour is left in peace."""


def easy(seen: Observation[p.View], chance: Chance) -> Move | None:
    """Swaps with anyone, backs any friend, and plays each exchange as if it were the last."""
    beliefs = Beliefs(seen)
    if seen.view.phase is Phase.PREDICTION:
        return chance.choice(seen.prompt.moves)
    if seen.view.phase is Phase.HOSTAGES:
        return _send(beliefs, chance, _last_parting(beliefs, beliefs.certain_here))
    wishes = [
        p.Accept(),
        *_duty(beliefs),
        *_answers(seen),
        *chance.shuffled(seen.prompt.of(p.Swap)),
    ]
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
        leaving = parting(beliefs, beliefs.likely_here)
        errand = _errand(beliefs, leaving) if view.round < view.rounds else None
        return _send(beliefs, chance, leaving, errand)
    politics = _self_interest(beliefs) if beliefs.card in p.WISHES else _politics(seen, beliefs)
    return _first_legal([*_duty(beliefs), *politics, *_showings(seen, beliefs, chance)], seen)


def _first_legal(wishes: list[Move], seen: Observation[p.View]) -> Move | None:
    return next((move for move in wishes if move in seen.prompt.moves), None)


def _answers(seen: Observation[p.View]) -> list[p.Swap]:
    return [p.Swap(o.seat, o.part) for o in seen.view.offers if o.target == seen.seat]


def _duty(beliefs: Beliefs) -> list[Move]:
    """The King and the Physician show each other their cards, as do Assassin and Poisoner."""
    partners = p.partners(beliefs.card, beliefs.view.cast)
    return [p.Show(seat) for seat in beliefs.room.seats if beliefs.card_of(seat) in partners]


def _holds_back(card: int) -> bool:
    """Every third plain card acts as a decoy, so that holding back marks nobody out."""
    return card in (*p.STAND_INS, *p.STAND_INS.values(), *c.SPIES, *c.COY) or (
        card <= JOKER and card % 3 == 0
    )


def _showings(seen: Observation[p.View], beliefs: Beliefs, chance: Chance) -> list[Move]:
    part = Part.COLOUR if beliefs.card in c.COY else Part.CARD
    friends = beliefs.proven_friends if beliefs.is_marked(seen.seat) else beliefs.friends
    to_friends = [p.Show(seat, part) for seat in chance.shuffled(friends)]
    strangers = chance.shuffled(s for s in beliefs.room.seats if s not in seen.view.known)
    answers = _answers(seen)
    if _holds_back(beliefs.card):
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


def _self_interest(beliefs: Beliefs) -> list[Move]:
    """A leader cannot be sent away, so a grey card wants to lead only the room that suits it."""
    room, me = beliefs.room, beliefs.seat
    if beliefs.well_placed:
        return [p.Accept(), p.Point(me)] if room.leader != me else []
    if room.leader == me and room.heir is None:
        return [p.HandOver(seat) for seat in room.seats]
    return [p.Unpoint()]


def _errand(beliefs: Beliefs, parting: list[int]) -> Seat | None:
    """The team's Physician or Poisoner, if the one whom they must meet will be next door."""
    for principal, helper in p.HELPERS.items():
        will_be_here = principal in beliefs.likely_here and principal not in parting
        if p.team_of(principal) is beliefs.team and not will_be_here:
            return next((s for s in beliefs.friends if beliefs.card_of(s) == helper), None)
    return None


def _early_parting(beliefs: Beliefs, here: list[int]) -> list[int]:
    """Which of the King and the Assassin to send, so that they meet in the team's stronghold."""
    if beliefs.card in p.WISHES:
        return []
    return here if len(here) == 1 and not beliefs.in_strength else []


def _last_parting(beliefs: Beliefs, here: list[int]) -> list[int]:
    """Which of them to send at the last bell."""
    if beliefs.card in p.WISHES:
        card, together = p.WISHES[beliefs.card]
        return [card] if card in here and not together else []
    if beliefs.team is Team.RED:
        movable = sorted(here, key=lambda card: -max(beliefs.sendable_odds(card).values()))
        return movable[:1] if len(here) == 2 else []
    # If both rooms sent theirs they would pass in the doorway, so the weaker room holds still.
    return here if len(here) == 1 and beliefs.in_strength else []


def _send(
    beliefs: Beliefs, chance: Chance, parting: list[int], errand: Seat | None = None
) -> p.Send:
    odds = {card: beliefs.sendable_odds(card) for card in (ASSASSIN, KING)}
    # Friends are wanted where the King and the Assassin are, and enemies where they are not.
    reinforce = not beliefs.likely_here

    def keenness(seat: Seat) -> tuple[float, bool]:
        gain = sum(odds[card][seat] * (1 if card in parting else -1) for card in odds)
        return gain + ERRAND * (seat == errand), (seat in beliefs.friends) == reinforce

    ranked = sorted(chance.shuffled(odds[KING]), key=keenness, reverse=True)
    return p.Send(tuple(ranked[: beliefs.view.hostages - len(beliefs.room.hostages)]))
