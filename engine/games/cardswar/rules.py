"""The rules of Cards War."""

from functools import partial
from math import comb
from typing import Self

from msgspec import Struct

from engine.chance import Chance
from engine.clocks import Clock
from engine.events import EVERYONE, RECAP_ONLY, TimedOut, Viewer
from engine.games.cardswar import pieces as p
from engine.games.cardswar.armies import Army, Forces, strength
from engine.games.cardswar.deck import (
    CAPTAIN,
    DECK,
    Camp,
    Card,
    Role,
    Skill,
    is_number,
    skill_of,
    suit_of,
)
from engine.games.cardswar.objections import objection
from engine.inputs import Setup
from engine.mechanics.turns import Rounds
from engine.moves import Move, Need, Prompt, Seat, Unlisted
from engine.rules import Outcome, Rules
from engine.step import Step

TURN = Clock("turn", 75)
DEFENCE = Clock("defence", 45)
AFTER_BATTLE = Clock("after battle", 30)
DISCARD = Clock("discard", 30)
RECRUITS = 3


class Player(Struct):
    role: Role
    lives: int
    hand: list[Card] = []
    captains: int = 0
    stunned: bool = False
    role_shown: bool = False
    camp_shown: bool = False


class Turn(Struct):
    """How far the turn's player has got."""

    phase: p.Phase = p.Phase.TURN
    has_used_skill: bool = False
    stake: int = 1
    attack: p.Attack | None = None
    """Its cards stay in the hand until it is answered, or the hand's size would tell the army's."""


class CardsWar(Rules[p.Options, p.View]):
    options: p.Options
    players: list[Player]
    turns: Rounds
    deck: list[Card]
    turn: Turn
    discards: list[Card] = []

    @classmethod
    def deal(cls, setup: Setup[p.Options], step: Step) -> Self:
        options, chance = setup.options, step.chance
        players = [Player(role, options.lives) for role in chance.shuffled(Role)]
        turns = Rounds.from_anyone(len(players), chance)
        game = cls(options, players, turns, chance.shuffled(DECK), Turn())
        for seat, player in enumerate(players):
            if options.role_lives == "varied":
                player.lives = max(1, player.lives + (1 if player.role.is_hardy else -1))
            player.role_shown = player.camp_shown = options.roles == "open"
            player.hand = [game.deck.pop() for _ in range(options.starting_hand)]
            step.tell(p.Dealt(seat, player.role, tuple(player.hand)), to=(seat,))
        step.tell(p.RoundBegan(1), to=EVERYONE)
        game.begin_turn(step)
        return game

    def forces(self, seat: Seat, camp: Camp | None = None) -> Forces:
        player, any_general = self.players[seat], self.options.generals == "any"
        return Forces.of(player.hand, camp or player.role.camp, player.captains > 0, any_general)

    @property
    def defender(self) -> Seat | None:
        attack = self.turn.attack
        return attack.target if attack and self.turn.phase is p.Phase.DEFENCE else None

    def excess(self, seat: Seat) -> int:
        return len(self.players[seat].hand) - p.HAND_LIMIT

    # The round of turns

    def begin_turn(self, step: Step) -> None:
        seat = self.turns.current
        quick = self.options.role_lives == "varied" and not self.players[seat].role.is_hardy
        self.turn = Turn()
        self.gain(seat, [self.top_card(step) for _ in range(3 if quick else 2)], step)
        step.open(TURN)

    def end_turn(self, step: Step) -> None:
        if self.excess(self.turns.current) > 0:
            self.turn.phase = p.Phase.DISCARD
            step.open(DISCARD)
            return
        while (seat := self.next_player(step)) is not None:
            if not self.players[seat].stunned:
                self.begin_turn(step)
                return
            self.players[seat].stunned = False
            step.tell(p.SatOut(seat), to=EVERYONE)

    def next_player(self, step: Step) -> Seat | None:
        """Pass the turn on, unless the last round is over."""
        number, after = self.turns.round, self.turns.advance()
        if self.turns.round > number:
            if self.turns.round > p.ROUNDS:
                return None
            step.tell(p.RoundBegan(self.turns.round), to=EVERYONE)
        return after

    def top_card(self, step: Step) -> Card:
        if not self.deck:
            self.reshuffle(step)
        return self.deck.pop()

    def reshuffle(self, step: Step) -> None:
        self.deck[:0], self.discards = step.chance.shuffled(self.discards), []
        step.tell(p.Reshuffled(), to=EVERYONE)

    def gain(self, seat: Seat, cards: list[Card], step: Step) -> None:
        self.players[seat].hand += cards
        step.tell(p.Drew(seat, tuple(cards)), to=(seat,))

    def spend(self, seat: Seat, *cards: Card) -> None:
        player = self.players[seat]
        for card in cards:
            if card == CAPTAIN:
                player.captains -= 1
            else:
                player.hand.remove(card)
                self.discards.append(card)

    # What may be done

    def prompt(self, seat: Seat) -> Prompt | None:
        if seat == self.defender:
            armies = self.forces(seat).armies(p.Defend, _defend_with)
            return Prompt([p.GiveWay()], unlisted=armies)
        if seat != self.turns.current:
            return None
        reveal: list[Move] = [] if self.players[seat].role_shown else [p.Reveal()]
        if self.turn.phase is p.Phase.DEFENCE:
            return Prompt(reveal, Need.OPTIONAL) if reveal else None
        if self.turn.phase is p.Phase.DISCARD:
            return Prompt(reveal, unlisted=(self.discardings(seat),))
        moves = [*self.skills(seat), p.Pass(), *reveal]
        return Prompt(moves, unlisted=self.attacks(seat), incidental=tuple(reveal))

    def attacks(self, seat: Seat) -> tuple[Unlisted, ...]:
        if self.turn.attack:
            return ()
        targets = self.turns.others(seat)
        return self.forces(seat).armies(p.Attack, partial(_attack_any, targets), targets)

    def skill_cards(self, seat: Seat) -> list[Card]:
        """The face cards of the role's own suit, with one of any twins."""
        player = self.players[seat]
        faces = [c for c in player.hand if not is_number(c) and suit_of(c) is player.role.suit]
        return sorted({skill_of(card): card for card in sorted(faces, reverse=True)}.values())

    def skills(self, seat: Seat) -> list[p.Use]:
        cards = [] if self.turn.has_used_skill else self.skill_cards(seat)
        return [p.Use(card, target) for card in cards for target in self.aims(seat, skill_of(card))]

    def aims(self, seat: Seat, skill: Skill) -> list[Seat | None]:
        match skill:
            case Skill.HEAL:
                return [*self.turns.remaining]
            case Skill.REVIVE:
                return [*sorted(self.turns.out)]
            case Skill.STUN:
                return [s for s in self.turns.others(seat) if not self.players[s].stunned]
            case Skill.FURY if self.turn.attack:
                return []
        return [None]

    def discardings(self, seat: Seat) -> Unlisted:
        hand, excess = sorted(self.players[seat].hand), self.excess(seat)
        return Unlisted(
            p.Discard,
            comb(len(hand), excess),
            partial(_any_discard, hand, excess),
            {"cards": hand},
        )

    def objection(self, seat: Seat, move: Move) -> str | None:
        hand = self.players[seat].hand
        return objection(self.view(seat), seat, move, hand, self.skill_cards(seat))

    # What each move does

    def play(self, seat: Seat, move: Move, step: Step) -> None:
        match move:
            case p.Attack(target):
                self.turn.attack, self.turn.phase = move, p.Phase.DEFENCE
                step.tell(p.Attacked(seat, target, self.turns.round), to=EVERYONE)
                step.open(DEFENCE)
            case p.Defend(generals, soldiers):
                self.answer_attack(seat, Army(generals, soldiers), step)
            case p.GiveWay():
                self.answer_attack(seat, None, step)
            case p.Use():
                self.use_skill(seat, move, step)
            case p.Reveal():
                self.show_role(seat)
                step.tell(p.Revealed(seat, self.players[seat].role), to=EVERYONE)
            case p.Pass():
                if not (self.turn.attack or self.turn.has_used_skill):
                    step.tell(p.Passed(seat), to=EVERYONE)
                self.end_turn(step)
            case p.Discard(cards):
                self.spend(seat, *cards)
                step.tell(p.Discarded(seat, len(cards)), to=EVERYONE)
                step.tell(p.Shed(seat, cards), to=RECAP_ONLY)
                self.end_turn(step)

    def answer_attack(self, seat: Seat, defence: Army | None, step: Step) -> None:
        attack = self.turn.attack
        assert attack
        attacker = self.field(self.turns.current, Army(attack.generals, attack.soldiers))
        lost = min(self.turn.stake, self.players[seat].lives)
        if defence:
            defender = self.field(seat, defence)
            lost = lost if attacker.strength > defender.strength else 0
            step.tell(p.Fought(attacker, defender, lost), to=EVERYONE)
            self.show_army(attacker)
            self.show_army(defender)
            self.spend(seat, *defence.generals, *defence.soldiers)
        else:
            best = self.forces(seat).strongest()
            step.tell(p.GaveWay(seat, lost), to=EVERYONE)
            step.tell(
                p.Unopposed(attacker, self.field(seat, best).strength if best else 0), RECAP_ONLY
            )
        self.spend(attacker.seat, *attack.generals, *attack.soldiers)
        self.wound(seat, lost, step)
        self.turn.phase = p.Phase.TURN
        if self.outcome():
            return
        if self.turn.has_used_skill:
            self.end_turn(step)
        else:
            # Asked with or without a skill to use, or the wait would tell which.
            step.open(AFTER_BATTLE)

    def field(self, seat: Seat, army: Army) -> p.Fielded:
        return p.Fielded(seat, army, strength(army.soldiers, self.players[seat].role.camp))

    def show_army(self, fielded: p.Fielded) -> None:
        """An army proves its camp, unless the other camp could have raised it just as strong."""
        player = self.players[fielded.seat]
        foe = player.role.camp.foe
        just_as_strong = strength(fielded.army.soldiers, foe) == fielded.strength
        if not just_as_strong or self.forces(fielded.seat, foe).flaw(fielded.army):
            player.camp_shown = True

    def show_role(self, seat: Seat) -> None:
        self.players[seat].role_shown = self.players[seat].camp_shown = True

    def wound(self, seat: Seat, lives: int, step: Step) -> None:
        player = self.players[seat]
        player.lives -= lives
        if not player.lives:
            self.spend(seat, *player.hand)
            player.captains, player.stunned = 0, False
            self.show_role(seat)
            self.turns.out.append(seat)
            step.tell(p.Fell(seat, player.role, by=self.turns.current), to=EVERYONE)

    def use_skill(self, seat: Seat, use: p.Use, step: Step) -> None:
        self.turn.has_used_skill = True
        self.spend(seat, use.card)
        self.show_role(seat)
        step.tell(p.Used(seat, use.card, use.target), to=EVERYONE)
        match skill_of(use.card), use.target:
            case Skill.RECRUIT, _:
                self.recruit(seat, step)
            case Skill.HEAL, int(target):
                self.players[target].lives += 1
            case Skill.REVIVE, int(target):
                self.players[target].lives = 1
                self.turns.out.remove(target)
            case Skill.STUN, int(target):
                self.players[target].stunned = True
            case Skill.PROMOTE, _:
                self.players[seat].captains += 1
            case Skill.FURY, _:
                self.turn.stake = 2
        if self.turn.attack:
            self.end_turn(step)

    def recruit(self, seat: Seat, step: Step) -> None:
        if sum(map(is_number, self.deck)) < RECRUITS:
            self.reshuffle(step)
        recruits = [card for card in reversed(self.deck) if is_number(card)][:RECRUITS]
        self.deck = [card for card in self.deck if card not in recruits]
        self.gain(seat, recruits, step)

    def expire(self, clock: str, step: Step) -> None:
        seat = self.turns.current if self.defender is None else self.defender
        step.tell(TimedOut(seat), to=EVERYONE)
        if self.turn.phase is p.Phase.DEFENCE:
            self.play(seat, p.GiveWay(), step)
        elif self.excess(seat) > 0:
            self.play(seat, p.Discard(self.forces(seat).weakest(self.excess(seat))), step)
        else:
            self.play(seat, p.Pass(), step)

    # Who wins

    def outcome(self) -> Outcome | None:
        lives = dict.fromkeys(Camp, 0)
        for player in self.players:
            lives[player.role.camp] += player.lives
        if all(lives.values()) and self.turns.round <= p.ROUNDS:
            return None
        camps = enumerate(player.role.camp for player in self.players)
        return Outcome(tuple(seat for seat, camp in camps if lives[camp] > lives[camp.foe]))

    def side(self, seat: Seat) -> str:
        return self.players[seat].role.camp.value

    def role(self, seat: Seat) -> str:
        return self.players[seat].role.value

    def view(self, viewer: Viewer) -> p.View:
        over = self.outcome() is not None
        standings = [
            p.Standing(
                player.lives,
                len(player.hand),
                player.captains,
                player.stunned,
                role=player.role if player.role_shown or over or seat == viewer else None,
                camp=player.role.camp if player.camp_shown or over or seat == viewer else None,
            )
            for seat, player in enumerate(self.players)
        ]
        return p.View(
            options=self.options,
            round=min(self.turns.round, p.ROUNDS),
            turn=self.turns.current,
            phase=self.turn.phase,
            defender=self.defender,
            stake=self.turn.stake,
            has_attacked=self.turn.attack is not None,
            has_used_skill=self.turn.has_used_skill,
            deck=len(self.deck),
            players=tuple(standings),
            forces=self.forces(viewer) if isinstance(viewer, int) else None,
            exposed=isinstance(viewer, int) and self.players[viewer].camp_shown,
        )


def _defend_with(army: Army, chance: Chance) -> p.Defend:
    return p.Defend(army.generals, army.soldiers)


def _attack_any(targets: list[Seat], army: Army, chance: Chance) -> p.Attack:
    return p.Attack(chance.choice(targets), army.generals, army.soldiers)


def _any_discard(hand: list[Card], excess: int, chance: Chance) -> p.Discard:
    return p.Discard(tuple(chance.sample(hand, excess)))
