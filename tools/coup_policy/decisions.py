"""The decisions that are open at many tables, as the policy is given them."""

from dataclasses import fields

import numpy as np

from engine.games.coup import situation as s
from engine.games.coup.pieces import (
    CONVERTING_ANOTHER,
    COPIES,
    MUST_COUP_AT,
    Card,
    Deed,
    Edition,
    Stage,
)
from engine.games.coup.reputations import DEEDS, NONE, Reputation
from tools.coup_policy.tables import (
    AIMED,
    BLOCKED_BY,
    COST,
    DEED,
    HANDS,
    SEATS,
    STAGE,
    Flags,
    Numbers,
    Tables,
    seats_at,
)

IN_EDITION = np.array(
    [
        [
            [deed in Edition(COPIES, fifth, factions).deeds for deed in DEEDS]
            for factions in (False, True)
        ]
        for fifth in (Card.AMBASSADOR, Card.INQUISITOR)
    ]
)


class Decisions:
    """Each awaited player has a situation or more, and each situation has its legal moves."""

    def __init__(self, tables: Tables) -> None:
        self.players = np.flatnonzero(tables.awaited)
        owner, seat = np.nonzero(_considered(tables, self.players).T)
        me = self.players[owner]
        self.rivals = me - me % SEATS + seat
        situation = _situation(tables, me, self.rivals)
        self.inputs = np.array(s.inputs(situation))
        """A column for each situation."""
        self.situations, self.moves = np.divmod(
            np.flatnonzero(_legal(tables, me, situation).T), s.MOVES
        )
        self.owners = owner[self.situations]
        """With `situations` and `moves`, one entry for each legal move in each situation."""
        self.starts = np.flatnonzero(np.diff(self.owners, prepend=NONE))
        """Where each player's entries start."""


def _considered(tables: Tables, players: Numbers) -> Flags:
    at, concerned = players // SEATS, tables.after(players)
    claimant = np.where(tables.claim[at] == NONE, NONE, tables.claimant[at])
    for seat in tables.target[at], tables.actor[at], claimant:
        is_rival = (seat != NONE) & (seat != players) & (tables.influence[seat] > 0)
        concerned = np.where(is_rival, seat, concerned)
    acting = tables.stage[at] == STAGE[Stage.ACTION]
    return tables.rivals(players) & (acting | (seats_at(at) == concerned))


def _situation(tables: Tables, me: Numbers, rival: Numbers) -> s.Situation:
    at, each = me // SEATS, np.arange(len(me))
    seats, allies, stage = seats_at(at), tables.allies(me), tables.stage[at]
    others = tables.rivals(me) & (seats != rival)

    def player(who: Numbers, other: Numbers) -> s.Player:
        past = (getattr(tables.past, field.name).take(who, -1) for field in fields(Reputation))
        return s.Player(
            coins=tables.coins[who],
            influence=tables.influence[who],
            reputation=Reputation(*past),
            shown=tables.shown[other % SEATS, who],
            is_actor=who == tables.actor[at],
            is_target=who == tables.target[at],
        )

    hand, target = tables.hand.take(me, 1), tables.target[at]
    before_a_block = (stage == STAGE[Stage.REACTIONS]) | (stage == STAGE[Stage.BLOCKS])
    blockable = before_a_block & BLOCKED_BY.any(0)[tables.deed[at]]
    return s.Situation(
        me=player(me, rival),
        rival=player(rival, me),
        others=s.Others(
            players=others.sum(0),
            unhurt=(others & (tables.influence[seats] == 2)).sum(0),
            allies=(others & allies).sum(0),
            most_coins=(others * tables.coins[seats]).max(0),
            claims=(others * tables.past.claims.take(seats, 1)).max(1),
        ),
        hand=hand,
        unseen=COPIES - hand - tables.face_up.take(at, 1),
        stage=stage,
        deed=tables.deed[at],
        claim=tables.claim[at],
        challenged=tables.challenger[at] == me,
        rival_is_next=tables.after(me) == rival,
        rival_is_ally=allies[rival % SEATS, each],
        # Only those who may block Foreign Aid are asked about it.
        may_block=blockable & ((target == NONE) | (target == me) | ~tables.published[at]),
        inquisitor=tables.inquisitor[at],
        factions=tables.factions[at],
        reserve=tables.reserve[at],
    )


def _legal(tables: Tables, me: Numbers, now: s.Situation) -> Flags:
    """A row for each move, and a column for each situation."""
    legal = np.zeros((s.MOVES, len(me)), bool)
    during = {stage: now.stage == number for stage, number in STAGE.items()}
    coins, convert = now.me.coins, DEED[Deed.CONVERT]
    deeds = IN_EDITION[now.inquisitor * 1, now.factions * 1].T & (COST[:, None] <= coins)
    deeds &= during[Stage.ACTION] & (coins < MUST_COUP_AT)
    deeds[DEED[Deed.COUP]] |= during[Stage.ACTION] & (coins >= MUST_COUP_AT)
    deeds[DEED[Deed.EMBEZZLE]] &= now.reserve > 0
    legal[: len(DEEDS)] = deeds & ~(AIMED[:, None] & now.rival_is_ally)
    legal[s.CONVERT_SELF] = deeds[convert]
    legal[convert] = deeds[convert] & (coins >= CONVERTING_ANOTHER)
    legal[s.ALLOW] = during[Stage.REACTIONS] | during[Stage.BLOCKS] | during[Stage.BLOCKED]
    legal[s.CHALLENGE] = now.claim != NONE
    legal[s.REPLACE] = legal[s.LEAVE] = during[Stage.VERDICT]
    legal[s.BLOCK : s.LOSE] = BLOCKED_BY.take(now.deed, 1) & now.may_block
    legal[s.LOSE : s.SHOW] = (now.hand > 0) & during[Stage.LOSS]
    legal[s.SHOW : s.KEEP] = (now.hand > 0) & during[Stage.SHOW]
    swapping = np.flatnonzero(during[Stage.SWAP])
    cards = now.hand[:, swapping] + tables.drawn[:, me[swapping] // SEATS]
    right_size = HANDS.sum(0)[:, None] == now.me.influence[swapping]
    legal[s.KEEP :, swapping] = (HANDS[:, :, None] <= cards[:, None]).all(0) & right_size
    return legal
