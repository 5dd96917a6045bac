"""What a computer player has heard, and how likely that makes each player to be a wolf."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import prod

from engine.events import Event
from engine.games.werewolf import pieces as p
from engine.games.werewolf.pieces import OFFICES, Role
from engine.moves import Seat

# How likely each kind of player is to be claiming the Seer's card.
SEER_CLAIMS, WOLF_POSES, VILLAGER_POSES = 0.7, 0.15, 0.01

# How much each deed multiplies the odds that a player is a wolf.
CAUGHT_WOLF, SPARED_WOLF, HOUNDED_INNOCENT = 0.6, 1.5, 1.15
ACCUSED_BY_PERSON, DEFENDED_BY_PERSON = 1.4, 0.7
SOLE_CLAIM, CONTESTED_CLAIM = 0.25, 6
"""For claiming an optional role."""
DIED_BY_NIGHT = 0.1
"""Where an Assassin is in play. Without one, the night's dead are never wolves."""


@dataclass
class Record:
    """The public record, as far as it bears on today."""

    today: list[p.Said] = field(default_factory=list)
    caught_wolf: list[Seat] = field(default_factory=list)
    spared_wolf: list[Seat] = field(default_factory=list)
    hounded: list[Seat] = field(default_factory=list)

    @classmethod
    def of(cls, events: Sequence[Event]) -> "Record":
        record = cls()
        for event in events:
            if isinstance(event, p.Said):
                record.today.append(event)
            elif isinstance(event, p.Dawned):
                record.today = []
            elif isinstance(event, p.Judged) and event.death:
                for voter, target in event.votes:
                    if event.death.wolf:
                        caught = target == event.accused
                        (record.caught_wolf if caught else record.spared_wolf).append(voter)
                    elif target == event.accused:
                        record.hounded.append(voter)
        return record


def conduct(view: p.View, record: Record, people: Sequence[Seat]) -> list[float]:
    """The odds on each seat from past votes and from what people say of it today."""
    odds = [1.0] * view.players
    for seats, factor in (
        (record.caught_wolf, CAUGHT_WOLF),
        (record.spared_wolf, SPARED_WOLF),
        (record.hounded, HOUNDED_INNOCENT),
    ):
        for seat in seats:
            odds[seat] *= factor
    # People hear the voice call, so their opinions carry news. Each counts once.
    opinions: dict[tuple[Seat, Seat | None], float] = {}
    for said in record.today:
        if isinstance(said.statement, p.Accuse | p.Defend):
            factor = (
                ACCUSED_BY_PERSON if isinstance(said.statement, p.Accuse) else DEFENDED_BY_PERSON
            )
            opinions[said.seat, said.statement.target] = factor
    opinions.update((vote, ACCUSED_BY_PERSON) for vote in view.votes.items())
    for (speaker, target), factor in opinions.items():
        if speaker in people and target is not None and target != speaker:
            odds[target] *= factor
    return odds


def suspicions(
    view: p.View, seat: Seat, odds: Sequence[float], visions: Sequence[p.Finding] | None
) -> list[float]:
    """Each seat's chance of being a wolf, to an innocent in `seat`. A Seer has `visions`.

    Each story of who the Seer is fixes some seats and makes the other claimants liars. The
    stories are weighed by how many deals of the wolves fit them, and how well.
    """
    odds = list(odds)
    known = {seat: False}
    for death in view.deaths:
        if death.wolf is not None:
            known[death.seat] = death.wolf
        elif Role.ASSASSIN in view.in_play:
            odds[death.seat] *= DIED_BY_NIGHT
        else:
            known[death.seat] = False
    for office in OFFICES:
        holders = view.claimants(office)
        for holder in holders:
            odds[holder] *= SOLE_CLAIM if len(holders) == 1 else CONTESTED_CLAIM
    claimants = [claimant for claimant in view.claimants(Role.SEER) if claimant != seat]
    for claimant in claimants:
        odds[claimant] *= WOLF_POSES / VILLAGER_POSES
    if visions is None:
        stories = _stories(view, claimants)
    else:
        # A wolf who poses may have been caught out, and must still have opinions.
        stories = [(1, {vision.target: vision.wolf for vision in visions}), (1e-9, {})]

    chances, total = [0.0] * len(odds), 0.0
    for prior, told in stories:
        if all(known.get(target, wolf) is wolf for target, wolf in told.items()):
            weight, shares = _deals(odds, known | told, view.wolves)
            total += prior * weight
            for suspect, share in shares.items():
                chances[suspect] += prior * share
    return [chance / (total or 1) for chance in chances]


def _stories(view: p.View, claimants: Sequence[Seat]) -> list[tuple[float, dict[Seat, bool]]]:
    """Each candidate for the true Seer, as a prior weight and the facts that would follow."""
    shown = {death.seat: death.role for death in view.deaths if death.role}
    silent_seats = max(1, view.players - len(claimants) - 1)
    stories: list[tuple[float, dict[Seat, bool]]] = [((1 - SEER_CLAIMS) * silent_seats, {})]
    for claimant in claimants:
        told = {r.target: r.wolf for r in view.reports if r.seer == claimant}
        if len(told) > view.round or shown.get(claimant, Role.SEER) is not Role.SEER:
            continue
        if Role.SEER not in shown.values() or claimant in shown:
            # A liar's findings are made to look likely, so those of a Seer count no less.
            plausibility = _plausibility(told, view)
            stories.append((SEER_CLAIMS / VILLAGER_POSES / plausibility, told | {claimant: False}))
    return stories


def _plausibility(told: Mapping[Seat, bool], view: p.View) -> float:
    """Roughly how likely these findings are to be true by luck."""
    share = view.wolves / view.players
    wolves = sum(told.values())
    return float(share**wolves * (1 - share) ** (len(told) - wolves))


def _deals(
    odds: Sequence[float], known: Mapping[Seat, bool], wolves: int
) -> tuple[float, dict[Seat, float]]:
    """The weight of all deals that fit what is known, and of those that make each seat a wolf."""
    sure = [seat for seat, wolf in known.items() if wolf]
    hidden = wolves - len(sure)
    if hidden < 0:
        return 0, {}
    unknown = [seat for seat in range(len(odds)) if seat not in known]
    # ways[n] is the weight of all ways to place n wolves among the unknown seats.
    ways = [prod(odds[seat] for seat in sure)] + [0.0] * hidden
    for seat in unknown:
        for count in range(hidden, 0, -1):
            ways[count] += ways[count - 1] * odds[seat]
    shares = dict.fromkeys(sure, ways[hidden])
    for seat in unknown:
        share = 0.0
        for count in range(hidden):
            share = (ways[count] - share) * odds[seat]
        shares[seat] = max(0, share)
    return ways[hidden], shares
