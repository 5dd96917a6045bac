"""Coup's rules for thousands of tables at once. A test holds them to the real ones.

A table is an index, and a player is `table * SEATS + seat`. Each method takes an array of the
tables or players that it applies to. Cards, deeds, stages and moves are numbered as in the policy.
"""

from dataclasses import fields
from enum import IntEnum, auto

import numpy as np
from numpy.typing import NDArray

from engine.games.coup import situation as s
from engine.games.coup.pieces import CONVERTING_ANOTHER, COPIES, TERMS, Card, Deed, Stage
from engine.games.coup.reputations import DEEDS, KIND, KINDS, NONE, PLAIN_DEEDS, Reputation

Numbers = NDArray[np.int64]
Flags = NDArray[np.bool_]

SEATS = 6
SIZES = {2: 0.82, 3: 0.08, 4: 0.06, 5: 0.02, 6: 0.02}
"""The share of games at each size. A larger table's game has far more decisions."""
PUBLISHED, INQUISITOR = 0.4, 0.25
FACTIONS_OF_TWO, FACTIONS_OF_MORE = 0.08, 0.4
"""The share of games with each option."""

DEED = {deed: number for number, deed in enumerate(DEEDS)}
STAGE = {stage: number for number, stage in enumerate(s.STAGES)}
COST, COINS = (
    np.array([getattr(TERMS[deed], name) for deed in DEEDS]) for name in ("cost", "coins")
)
AIMED = np.array([TERMS[deed].aimed for deed in DEEDS])
PLAIN = np.array([deed in PLAIN_DEEDS for deed in DEEDS])
CLAIMS = np.array([KIND.get(TERMS[deed].claims, NONE) for deed in DEEDS])
BLOCKED_BY = np.array([[card in TERMS[d].blocked_by for d in DEEDS] for card in list(Card)[:5]])
HANDS = np.array([[hand.count(kind) for hand in s.HANDS] for kind in KINDS])
DUKE = KIND[Card.DUKE]


class Then(IntEnum):
    """Where a turn goes on."""

    BLOCKS = auto()
    TARGET_BLOCKS = auto()
    EFFECT = auto()
    NEXT_TURN = auto()


def seats_at(tables: Numbers) -> Numbers:
    """The players of each table, in a column."""
    return tables * SEATS + np.arange(SEATS)[:, None]


class Tables:
    def __init__(self, count: int, luck: np.random.Generator) -> None:
        self.luck, players = luck, count * SEATS
        self.coins, self.influence, self.faction = np.zeros((3, players), np.int16)
        self.awaited = np.zeros(players, bool)
        self.hand = np.zeros((len(KINDS), players), np.int8)
        self.shown = np.zeros((SEATS, players), np.int8)
        """What each player has shown to the Inquisitor in each seat."""
        self.past = Reputation(
            *(np.zeros((*np.shape(value), players), np.int16) for value in _blank().values())
        )
        self.deck, self.drawn, self.face_up = np.zeros((3, len(KINDS), count), np.int8)
        self.published, self.inquisitor, self.factions, self.foiled = np.zeros((4, count), bool)
        self.stage, self.deed, self.claim, self.reserve = np.zeros((4, count), np.int16)
        self.actor, self.target, self.claimant, self.challenger = np.zeros((4, count), int)
        self.then, self.after_loss = np.zeros((2, count), int)
        self.deal(np.arange(count))

    def deal(self, tables: Numbers) -> None:
        size = self.luck.choice(list(SIZES), len(tables), p=list(SIZES.values()))
        shares = PUBLISHED, INQUISITOR, np.where(size == 2, FACTIONS_OF_TWO, FACTIONS_OF_MORE)
        options = (self.luck.random(len(tables)) < share for share in shares)
        self.seat(tables, size, *options)

    def seat(self, tables: Numbers, size: Numbers, *options: Flags) -> None:
        """The first seat starts."""
        self.published[tables], self.inquisitor[tables], self.factions[tables] = options
        players = seats_at(tables)
        self.influence[players] = 2 * (players % SEATS < size)
        self.faction[players] = players % 2 * self.factions[tables]
        self.coins[players] = 2
        self.coins[players[0]] -= size == 2
        for name, value in _blank().items():
            getattr(self.past, name)[..., players] = np.max(value)
        self.hand[:, players], self.shown[:, players] = 0, NONE
        self.deck[:, tables], self.face_up[:, tables], self.reserve[tables] = COPIES, 0, 0
        for seat in players:
            self.fill_hand(seat[self.influence[seat] > 0])
        self.begin_turn(tables, players[0])

    # Who is where

    def after(self, players: Numbers) -> Numbers:
        """The next player who is still in."""
        onward = players - players % SEATS + (players + np.arange(1, SEATS + 1)[:, None]) % SEATS
        return onward[(self.influence[onward] > 0).argmax(0), np.arange(len(players))]

    def remaining(self, tables: Numbers) -> Numbers:
        return (self.influence[seats_at(tables)] > 0).sum(0)

    def rivals(self, players: Numbers) -> Flags:
        seats = seats_at(players // SEATS)
        return (self.influence[seats] > 0) & (seats != players)

    def allies(self, players: Numbers) -> Flags:
        rivals = self.rivals(players)
        alike = self.faction[seats_at(players // SEATS)] == self.faction[players]
        return rivals & alike & (rivals & ~alike).any(0)

    def blockers(self, tables: Numbers) -> Flags:
        actor, target = self.actor[tables], self.target[tables]
        if_aimed = ~self.published[tables] | (seats_at(tables) == target)
        return self.rivals(actor) & np.where(target == NONE, ~self.allies(actor), if_aimed)

    # Cards

    def draw(self, tables: Numbers) -> Numbers:
        totals = self.deck[:, tables].cumsum(0)
        cards = (totals <= self.luck.random(len(tables)) * totals[-1]).sum(0)
        self.deck[cards, tables] -= 1
        return cards

    def fill_hand(self, players: Numbers) -> None:
        while len(players := players[self.hand[:, players].sum(0) < self.influence[players]]):
            self.hand[self.draw(players // SEATS), players] += 1

    def note_new_cards(self, players: Numbers, *, chosen: bool = False) -> None:
        past = self.past
        past.unblocked[:, players] = past.caught[:, players] = past.plain_turns[players] = 0
        past.swapped[players], past.redrawn[players] = chosen, not chosen
        self.shown[:, players] = NONE

    # A step

    def play(self, players: Numbers, moves: Numbers, rivals: Numbers) -> None:
        """Every awaited player makes a move, which is aimed at their rival if it needs a target."""
        self.awaited[:], self.then[:] = False, 0
        stage = self.stage[players // SEATS]

        def at(*stages: Stage) -> tuple[Numbers, Numbers]:
            there = np.flatnonzero(np.any([stage == STAGE[each] for each in stages], 0))
            return players[there], moves[there]

        self.declare(*at(Stage.ACTION), rivals[stage == STAGE[Stage.ACTION]])
        self.answer(*at(Stage.REACTIONS, Stage.BLOCKS, Stage.BLOCKED))
        self.turn_up(*at(Stage.LOSS))
        self.keep(*at(Stage.SWAP))
        self.show(*at(Stage.SHOW))
        self.give_verdict(*at(Stage.VERDICT))
        self.offer_block(
            np.flatnonzero((self.then == Then.BLOCKS) | (self.then == Then.TARGET_BLOCKS))
        )
        self.take_effect(np.flatnonzero(self.then == Then.EFFECT))
        self.next_turn(np.flatnonzero(self.then == Then.NEXT_TURN))

    def ask(self, stage: Stage, players: Numbers) -> None:
        self.stage[players // SEATS], self.awaited[players] = STAGE[stage], True

    # A turn

    def begin_turn(self, tables: Numbers, actors: Numbers) -> None:
        self.actor[tables], self.foiled[tables] = actors, False
        self.deed[tables] = self.claim[tables] = NONE
        self.target[tables] = self.challenger[tables] = NONE
        self.ask(Stage.ACTION, actors)

    def next_turn(self, tables: Numbers) -> None:
        done = tables[~self.foiled[tables]]
        seats, target = seats_at(done), self.target[done]
        concerned = (seats != self.actor[done]) & ((target == NONE) | (seats == target))
        players = seats[concerned]
        self.past.unblocked[:, players] += BLOCKED_BY[:, self.deed[players // SEATS]]
        self.begin_turn(tables, self.after(self.actor[tables]))

    def declare(self, actors: Numbers, moves: Numbers, rivals: Numbers) -> None:
        tables, converts_self = actors // SEATS, moves == s.CONVERT_SELF
        deed = np.where(converts_self, DEED[Deed.CONVERT], moves)
        cost = np.where(moves == DEED[Deed.CONVERT], CONVERTING_ANOTHER, COST[deed])
        self.deed[tables] = self.past.last_deed[actors] = deed
        self.target[tables] = np.where(converts_self, actors, np.where(AIMED[deed], rivals, NONE))
        self.coins[actors] -= cost
        self.reserve[tables] += cost * (deed == DEED[Deed.CONVERT])
        self.past.plain_turns[actors] += PLAIN[deed]
        claims, denies = CLAIMS[deed] != NONE, deed == DEED[Deed.EMBEZZLE]
        self.make_claim(actors[claims], CLAIMS[deed[claims]])
        self.claimant[tables[denies]], self.claim[tables[denies]] = actors[denies], DUKE
        open_ = claims | denies
        self.ask(Stage.REACTIONS, seats_at(tables[open_])[self.rivals(actors[open_])])
        self.then[tables[~open_]] = Then.BLOCKS

    def make_claim(self, players: Numbers, cards: Numbers) -> None:
        tables = players // SEATS
        self.claimant[tables], self.claim[tables], self.challenger[tables] = players, cards, NONE
        self.past.claims[cards, players] += 1
        self.past.claims_heard[seats_at(tables)] += seats_at(tables) != players

    def take_effect(self, tables: Numbers) -> None:
        deed, target = self.deed[tables], self.target[tables]
        self.then[tables] = Then.NEXT_TURN

        def doing(*deeds: Deed) -> Numbers:
            return tables[np.any([deed == DEED[each] for each in deeds], 0)]

        def on_the_living(some: Numbers) -> Numbers:
            return some[self.influence[self.target[some]] > 0]

        robs = deed == DEED[Deed.STEAL]
        coins = np.where(robs, np.minimum(COINS[deed], self.coins[target]), COINS[deed])
        self.coins[self.actor[tables]] += coins
        self.coins[target[robs]] -= coins[robs]
        embezzled = doing(Deed.EMBEZZLE)
        self.coins[self.actor[embezzled]] += self.reserve[embezzled]
        self.reserve[embezzled] = 0
        self.faction[self.target[doing(Deed.CONVERT)]] ^= 1
        attacked = on_the_living(doing(Deed.COUP, Deed.ASSASSINATE))
        self.lose_a_card(self.target[attacked], Then.NEXT_TURN)
        examined, swapping = on_the_living(doing(Deed.EXAMINE)), doing(Deed.SWAP, Deed.EXCHANGE)
        for drawing in swapping, doing(Deed.SWAP):
            self.drawn[self.draw(drawing), drawing] += 1
        self.ask(Stage.SHOW, self.target[examined])
        self.ask(Stage.SWAP, self.actor[swapping])
        self.then[examined] = self.then[swapping] = 0

    def keep(self, players: Numbers, moves: Numbers) -> None:
        tables, kept = players // SEATS, HANDS[:, moves - s.KEEP]
        self.deck[:, tables] += self.hand[:, players] + self.drawn[:, tables] - kept
        self.hand[:, players], self.drawn[:, tables], self.past.claims[:, players] = kept, 0, 0
        self.note_new_cards(players, chosen=True)
        self.then[tables] = Then.NEXT_TURN

    # The Inquisitor

    def show(self, players: Numbers, moves: Numbers) -> None:
        inquisitors = self.actor[players // SEATS]
        self.shown[inquisitors % SEATS, players] = moves - s.SHOW
        self.ask(Stage.VERDICT, inquisitors)

    def give_verdict(self, inquisitors: Numbers, moves: Numbers) -> None:
        self.then[inquisitors // SEATS] = Then.NEXT_TURN
        tables, seats = np.divmod(inquisitors[moves == s.REPLACE], SEATS)
        players = self.target[tables]
        cards = self.shown[seats, players]
        self.hand[cards, players] -= 1
        self.fill_hand(players)
        self.deck[cards, tables] += 1
        self.past.claims[:, players] = 0
        self.note_new_cards(players)

    # Blocks

    def offer_block(self, tables: Numbers) -> None:
        target = self.target[tables]
        blockable = BLOCKED_BY[:, self.deed[tables]].any(0)
        blockable &= (target == NONE) | (self.influence[target] > 0)
        seats = seats_at(tables)
        asked = self.blockers(tables) & ((self.then[tables] == Then.BLOCKS) | (seats == target))
        self.ask(Stage.BLOCKS, seats[asked & blockable])
        self.then[tables] = np.where(blockable, 0, Then.EFFECT)

    def answer(self, players: Numbers, moves: Numbers) -> None:
        """At each table one answer counts: a challenge, or the target's block, or any block."""
        tables = players // SEATS
        blocks = (moves >= s.BLOCK) * (1 + (players == self.target[tables]))
        rank = 3 * (moves == s.CHALLENGE) + blocks + self.luck.random(len(players))
        order = np.argsort(4 * tables - rank)
        counts = order[np.diff(tables[order], prepend=NONE) > 0]
        players, moves, tables = players[counts], moves[counts], tables[counts]
        self.challenge(players[moves == s.CHALLENGE])
        allowed = tables[moves == s.ALLOW]
        self.claim[allowed] = NONE
        self.foiled[allowed] = self.stage[allowed] == STAGE[Stage.BLOCKED]
        self.then[allowed] = np.where(self.foiled[allowed], Then.NEXT_TURN, Then.EFFECT)
        blockers, blocked = players[moves >= s.BLOCK], tables[moves >= s.BLOCK]
        self.make_claim(blockers, moves[moves >= s.BLOCK] - s.BLOCK)
        seats = seats_at(blocked)
        doubters = self.published[blocked] | (seats == self.actor[blocked])
        self.ask(Stage.BLOCKED, seats[self.rivals(blockers) & doubters])

    # Challenges

    def challenge(self, challengers: Numbers) -> None:
        tables = challengers // SEATS
        claimants, cards, target = self.claimant[tables], self.claim[tables], self.target[tables]
        self.claim[tables], self.challenger[tables] = NONE, challengers
        self.past.challenges[challengers] += 1
        denied = self.deed[tables] == DEED[Deed.EMBEZZLE]
        held = (self.hand[cards, claimants] > 0) != denied
        of_a_block = self.stage[tables] == STAGE[Stage.BLOCKED]
        self.foiled[tables] = held == of_a_block
        self.redraw(claimants[held], cards[held], denied[held])
        caught, found = ~held & ~denied, ~held & denied
        self.past.claims[cards[caught], claimants[caught]] = 0
        self.past.caught[cards[caught], claimants[caught]] = 1
        self.past.claims[DUKE, claimants[found]] += 2
        self.coins[claimants] += COST[self.deed[tables]] * (~held & ~of_a_block)
        was_bystander = (target != NONE) & (target != claimants)
        then = np.select(
            [self.foiled[tables], held, was_bystander],
            [Then.NEXT_TURN, Then.BLOCKS, Then.TARGET_BLOCKS],
            Then.EFFECT,
        )
        self.lose_a_card(np.where(held, challengers, claimants), then)

    def redraw(self, players: Numbers, cards: Numbers, whole_hand: Flags) -> None:
        proved = np.arange(len(KINDS))[:, None] == cards
        returned = np.where(whole_hand, self.hand[:, players], proved)
        self.hand[:, players] -= returned
        self.deck[:, players // SEATS] += returned
        self.fill_hand(players)
        self.past.claims[:, players] *= ~(proved | whole_hand | (self.influence[players] == 1))
        self.note_new_cards(players)

    # Losing influence

    def lose_a_card(self, players: Numbers, then: Then | Numbers) -> None:
        """A player with one card is asked too, which saves a case."""
        self.after_loss[players // SEATS], self.then[players // SEATS] = then, 0
        self.ask(Stage.LOSS, players)

    def beaten_by(self, losers: Numbers) -> Numbers:
        """Who has cost each of these players the card that they are about to lose."""
        tables = losers // SEATS
        challenger, claimant = self.challenger[tables], self.claimant[tables]
        was_caught = (losers == claimant) & (challenger != NONE)
        return np.select(
            [losers == challenger, was_caught], [claimant, challenger], self.actor[tables]
        )

    def turn_up(self, players: Numbers, moves: Numbers) -> None:
        tables, cards = players // SEATS, moves - s.LOSE
        self.hand[cards, players] -= 1
        self.influence[players] -= 1
        self.face_up[cards, tables] += 1
        self.past.lost[players], self.past.claims[cards, players] = cards, 0
        self.shown[:, players] = np.where(
            self.shown[:, players] == cards, NONE, self.shown[:, players]
        )
        self.then[tables] = self.after_loss[tables] * (self.remaining(tables) > 1)

    def finished(self) -> Numbers:
        return np.flatnonzero(~self.awaited.reshape(-1, SEATS).any(1))


def _blank() -> dict[str, int | list[int]]:
    return {field.name: getattr(Reputation(), field.name) for field in fields(Reputation)}
