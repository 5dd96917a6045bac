"""A Coup decision as the policy is given it: yes-or-no inputs, and a number for each move.

A situation is a player's position against one rival, with a summary of everybody else.
"""

from collections.abc import Iterable, Sequence
from itertools import combinations_with_replacement
from typing import NamedTuple

from engine.computer import Observation
from engine.games.coup import pieces as p
from engine.games.coup.pieces import Card, Stage
from engine.games.coup.reputations import DEEDS, KIND, KINDS, NONE, Reputation, Reputations
from engine.moves import Move, Seat

STAGES = list(Stage)
HANDS = [hand for size in (1, 2) for hand in combinations_with_replacement(KINDS, size)]

# The moves' numbers. Each deed has its place in DEEDS, and these follow.
CONVERT_SELF, ALLOW, CHALLENGE, REPLACE, LEAVE, BLOCK = range(len(DEEDS), len(DEEDS) + 6)
LOSE = BLOCK + len(KINDS)
SHOW = LOSE + len(KINDS)
KEEP = SHOW + len(KINDS)
MOVES = KEEP + len(HANDS)


class Player(NamedTuple):
    coins: int
    influence: int
    reputation: Reputation
    shown: int
    """The card that they have shown to the other of the two."""
    is_actor: bool
    is_target: bool


class Others(NamedTuple):
    """Those still in, apart from the player and the rival."""

    players: int
    unhurt: int
    allies: int
    most_coins: int
    claims: Sequence[int]


class Situation(NamedTuple):
    me: Player
    rival: Player
    others: Others
    hand: Sequence[int]
    unseen: Sequence[int]
    stage: int
    deed: int
    claim: int
    challenged: bool
    """The player challenged the latest claim."""
    rival_is_next: bool
    rival_is_ally: bool
    may_block: bool
    inquisitor: bool
    factions: bool
    reserve: int


def inputs(now: Situation) -> list[bool]:
    """Made by arithmetic alone, so that the tool that trains the policy can pass in arrays."""
    unseen_of_claim = sum((now.claim == kind) * (now.unseen[kind] + 1) for kind in KINDS)
    return [
        *_of_player(now.me),
        *_of_player(now.rival),
        *_at_least([now.others.players], 1, 2, 3, 4),
        *_at_least([now.others.unhurt, now.others.allies], 1, 2),
        *_at_least([now.others.most_coins], 3, 5, 7),
        *_at_least(now.others.claims, 1),
        *_at_least(now.hand, 1, 2),
        *_at_least(now.unseen, 1, 2, 3),
        *_which(now.stage, len(STAGES)),
        *_which(now.deed, len(DEEDS)),
        *_which(now.claim, len(KINDS)),
        *_which(unseen_of_claim - 1, 3),
        *_at_least([now.reserve], 1, 2, 3, 5),
        now.challenged,
        now.rival_is_next,
        now.rival_is_ally,
        now.may_block,
        now.inquisitor,
        now.factions,
    ]


def _of_player(player: Player) -> list[bool]:
    past = player.reputation
    return [
        *_at_least([player.coins], *range(1, p.MUST_COUP_AT + 1)),
        *_at_least([player.influence], 2),
        *_at_least([*past.claims, past.plain_turns, past.challenges], 1, 2),
        *_at_least([*past.unblocked, *past.caught, past.swapped, past.redrawn], 1),
        *_at_least([past.claims_heard], 2, 4, 8),
        *_which(past.last_deed, len(DEEDS)),
        *_which(past.lost, len(KINDS)),
        *_which(player.shown, len(KINDS)),
        player.is_actor,
        player.is_target,
    ]


def _at_least(counts: Iterable[int], *levels: int) -> list[bool]:
    return [count >= level for count in counts for level in levels]


def _which(number: int, among: int) -> list[bool]:
    return [number == each for each in range(among)]


def move_number(move: Move, seat: Seat) -> int:
    match move:
        case p.Act(deed, target):
            return CONVERT_SELF if target == seat else DEEDS.index(deed)
        case p.Challenge():
            return CHALLENGE
        case p.Block(card):
            return BLOCK + KIND[card]
        case p.Lose(card):
            return LOSE + KIND[card]
        case p.Show(card):
            return SHOW + KIND[card]
        case p.Keep(cards):
            return KEEP + HANDS.index(tuple(sorted(KIND[card] for card in cards)))
        case p.Verdict(replace):
            return REPLACE if replace else LEAVE
    return ALLOW


def situations(seen: Observation[p.View]) -> dict[Seat, Situation]:
    """One for each rival when an action is to be chosen, or else for the rival most concerned."""
    view, me = seen.view, seen.seat
    past = Reputations(len(view.coins), seen.events)
    rivals = sorted(set(view.remaining) - {me}, key=lambda seat: (seat < me, seat))
    target, allies = view.act.target if view.act else None, view.allies(me)
    hand = [view.hand.count(card) for card in view.edition.cards]
    unseen = [view.unseen(card) for card in view.edition.cards]

    def player(seat: Seat, other: Seat) -> Player:
        shown = past.shown.get((seat, other), NONE)
        roles = seat == view.turn, seat == target
        return Player(view.coins[seat], view.influence[seat], past.of[seat], shown, *roles)

    def others(seats: list[Seat]) -> Others:
        return Others(
            players=len(seats),
            unhurt=sum(view.influence[seat] == 2 for seat in seats),
            allies=sum(seat in allies for seat in seats),
            most_coins=max((view.coins[seat] for seat in seats), default=0),
            claims=[sum(past.of[seat].claims[kind] for seat in seats) for kind in KINDS],
        )

    def against(rival: Seat) -> Situation:
        return Situation(
            me=player(me, rival),
            rival=player(rival, me),
            others=others([seat for seat in rivals if seat != rival]),
            hand=hand,
            unseen=unseen,
            stage=STAGES.index(view.stage),
            deed=DEEDS.index(view.act.deed) if view.act else NONE,
            claim=KIND[view.claim[1]] if view.claim else NONE,
            challenged=view.act is not None and view.challenger == me,
            rival_is_next=rival == rivals[0],
            rival_is_ally=rival in allies,
            may_block=bool(seen.prompt.of(p.Block)),
            inquisitor=view.edition.fifth is Card.INQUISITOR,
            factions=view.edition.factions,
            reserve=view.reserve,
        )

    if view.stage is Stage.ACTION:
        return {rival: against(rival) for rival in rivals}
    concerned = (view.claim[0] if view.claim else None, view.turn, target, rivals[0])
    rival = next(seat for seat in concerned if seat is not None and seat in rivals)
    return {rival: against(rival)}
