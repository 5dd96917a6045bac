"""What a watchful player can tell of the others, from the events that reached them."""

from math import exp
from statistics import fmean

from msgspec import Struct

from engine.computer import Observation
from engine.games.cardswar import pieces as p
from engine.games.cardswar.deck import Skill, skill_of
from engine.moves import Seat

OUT_OF_CHARACTER = 0.3
"""How often, next to the opposite, someone harms a known ally or helps a known enemy."""
STRENGTH_PER_CARD, GREAT_ARMY, SPREAD = 4, 38, 6


def ally_odds(observation: Observation[p.View]) -> dict[Seat, float]:
    """For each seat, the odds that it is in this player's camp."""
    players, me = observation.view.players, observation.seat
    deeds = _deeds(observation)

    def likelihood(ally: Seat) -> float:
        ours = [seat in (me, ally) for seat in range(len(players))]
        known = [(seat, player.camp) for seat, player in enumerate(players) if player.camp]
        if any(ours[seat] != (camp is players[me].camp) for seat, camp in known):
            return 0
        return OUT_OF_CHARACTER ** sum((ours[a] == ours[b]) != kind for a, b, kind in deeds)

    weights = {seat: likelihood(seat) for seat in range(len(players)) if seat != me}
    return {me: 1} | {seat: weight / sum(weights.values()) for seat, weight in weights.items()}


def _deeds(observation: Observation[p.View]) -> list[tuple[Seat, Seat, bool]]:
    """Who did what to a player who had shown their colours, and whether it was kind."""
    shown: set[Seat] = set()
    deeds = []
    for event in observation.events:
        match event:
            case p.Attacked(seat, target) if target in shown and seat != observation.seat:
                deeds.append((seat, target, False))
            case p.Used(seat, card, target):
                shown.add(seat)
                if target is not None and target in shown and seat != observation.seat:
                    deeds.append((seat, target, skill_of(card) is not Skill.STUN))
            case p.Fought(attacker, defender):
                shown |= {attacker.seat, defender.seat}
            case p.Revealed(seat) | p.Fell(seat):
                shown.add(seat)
    return deeds


class Rival(Struct, frozen=True):
    """What to expect of another player in a battle."""

    armed: float
    strength: float

    def odds_of_beating(self, strength: int) -> float:
        return 1 / (1 + exp((self.strength - strength) / SPREAD))


def size_up(rival: Seat, observation: Observation[p.View]) -> Rival:
    """Strength is judged by the size of their hand, and by their armies so far."""
    battles = [event for event in observation.events if isinstance(event, p.Fought)]
    seen = [a.strength for b in battles for a in (b.attacker, b.defender) if a.seat == rival]
    by_hand = min(GREAT_ARMY, STRENGTH_PER_CARD * (observation.view.players[rival].cards - 1))
    return Rival(_armed_odds(rival, observation), fmean([by_hand, by_hand, *seen]))


def _armed_odds(rival: Seat, observation: Observation[p.View]) -> float:
    """The odds that the rival has a general. One who last gave way or passed probably has none."""
    player = observation.view.players[rival]
    if player.cards + player.captains < 2:
        return 0
    if player.captains:
        return 1
    for event in reversed(observation.events):
        if isinstance(event, p.GaveWay | p.Passed) and event.seat == rival:
            return 0.1
        if isinstance(event, p.Attacked) and rival in (event.seat, event.target):
            return 0.35
    return 0.7
