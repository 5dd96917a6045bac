"""The rules of Four Letters."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import Self

from engine.chance import Chance
from engine.clocks import Clock
from engine.events import EVERYONE, Viewer
from engine.games.fourletters import pieces as p
from engine.games.fourletters.dictionary import WORD_LENGTH, Dictionary
from engine.games.fourletters.feats import feat_key
from engine.games.fourletters.length import rounds_for
from engine.games.fourletters.pieces import HAND_SIZE, STRIKES_TO_GO_OUT
from engine.games.fourletters.spelling import arrangements, best_word, letters_of, points_for, tidy
from engine.highwire.deck import DECK
from engine.inputs import Setup
from engine.mechanics.turns import Turns
from engine.moves import Move, Prompt, Seat, Unlisted
from engine.rules import Feat, Outcome, Rules
from engine.step import Step
from engine.text import listed
from engine.words import _, ngettext

PICK = Clock("pick", 30)


def word_clock(round_number: int) -> Clock:
    return Clock("word", max(15, 60 - 5 * (round_number - 1)))


def shortest_name(names: Sequence[str]) -> Seat:
    return min(range(len(names)), key=lambda seat: sum(map(str.isalpha, names[seat])))


class FourLetters(Rules[p.Options, p.View]):
    dictionary: Dictionary
    rounds: int
    turns: Turns
    dealer: Seat
    scores: list[int]
    strikes: list[int]
    round: int = 0
    stock: list[int] = []
    """In order: each deal is drawn from it at random, which is the same as shuffling first."""
    offer: list[int] = []
    discards: list[int] = []
    hands: list[list[int]] = []
    entries: dict[Seat, str] = {}
    """Empty for a pass."""
    over: bool = False

    @classmethod
    def needs_words(cls, options: p.Options) -> bool:
        return options.dictionary == "operator"

    @classmethod
    def deal(cls, setup: Setup[p.Options], step: Step) -> Self:
        players, dealer, options = setup.players, setup.starter, setup.options
        dictionary = Dictionary.chosen(options.dictionary, setup.words, added=step.version >= 2)
        turns, rounds = Turns(players, dealer), rounds_for(players, options)
        game = cls(dictionary, rounds, turns, dealer, [0] * players, [0] * players)
        game.begin_round(step)
        return game

    def begin_round(self, step: Step) -> None:
        self.round += 1
        self.stock = [card.number for card in DECK]
        self.discards = []
        self.hands = [[] for _ in self.scores]
        self.entries = {}
        step.tell(p.RoundBegan(self.round), to=EVERYONE)
        self.turn_up(step)

    # What may be done

    def prompt(self, seat: Seat) -> Prompt | None:
        if self.offer:
            picking = seat == self.turns.current
            return Prompt([p.Take(card) for card in self.offer], pause=(1, 2)) if picking else None
        if seat in self.turns.out or seat in self.entries:
            return None
        entries = arrangements(letters_of(self.hands[seat]))
        words = Unlisted(p.Spell, len(entries), partial(_any_spelling, entries))
        return Prompt([p.Pass()], unlisted=(words,), pause=(3, 7))

    def objection(self, seat: Seat, move: Move) -> str | None:
        if seat in self.turns.out:
            return _("You have three strikes, so you are out. Your points still count.")
        if isinstance(move, p.Take):
            if not self.offer:
                return _("All the cards are taken. Now spell a word.")
            if seat != self.turns.current:
                return _("It is not your turn to take a card.")
            return _("That card is not on offer. Take one of those turned up.")
        if self.offer:
            return _("Words come once everyone holds five cards.")
        if seat in self.entries:
            return _("You have already answered this round.")
        return self.misspelt(seat, tidy(move.word)) if isinstance(move, p.Spell) else None

    def misspelt(self, seat: Seat, word: str) -> str | None:
        if not (word.isascii() and word.isalpha()):
            return _("Type one word, using only the letters A to Z.")
        if len(word) != WORD_LENGTH:
            return ngettext(
                "That has {count} letter, and you need four. Try again.",
                "That has {count} letters, and you need four. Try again.",
                len(word),
            )
        letters = letters_of(self.hands[seat]).upper()
        if lacking := Counter(word.upper()) - Counter(letters):
            return ngettext(
                "You are short of the letter {lacking}. Try again with {letters}.",
                "You are short of the letters {lacking}. Try again with {letters}.",
                len(lacking),
                lacking=listed(lacking),
                letters=" ".join(letters),
            )
        return None

    def play(self, seat: Seat, move: Move, step: Step) -> None:
        if isinstance(move, p.Take):
            self.take(p.Took(seat, move.card), step)
            return
        self.entries[seat] = tidy(move.word) if isinstance(move, p.Spell) else ""
        if len(self.entries) == len(self.turns.remaining):
            self.end_round(step)

    def expire(self, clock: str, step: Step) -> None:
        if self.offer:
            self.take(p.Took(self.turns.current, step.chance.choice(self.offer), late=True), step)
        else:
            self.end_round(step)

    # The draft

    def turn_up(self, step: Step) -> None:
        self.offer = step.chance.sample(self.stock, len(self.turns.remaining) + 1)
        self.stock = [card for card in self.stock if card not in self.offer]
        self.turns.current = self.turns.after(self.dealer)
        step.tell(p.TurnedUp(self.dealer, tuple(self.offer)), to=EVERYONE)
        step.open(PICK)

    def take(self, took: p.Took, step: Step) -> None:
        self.offer.remove(took.card)
        self.hands[took.seat].append(took.card)
        step.tell(took, to=EVERYONE)
        if took.seat != self.dealer:
            self.turns.advance()
            step.open(PICK)
            return
        self.discards.append(self.offer.pop())
        if len(self.hands[took.seat]) < HAND_SIZE:
            self.dealer = self.turns.after(self.dealer)
            self.turn_up(step)
        else:
            step.tell(p.SpellingBegan(self.round), to=EVERYONE)
            step.open(word_clock(self.round))

    # The words

    def end_round(self, step: Step) -> None:
        verdicts = tuple(self.judge(seat) for seat in self.turns.remaining)
        step.tell(p.RoundEnded(self.round, verdicts), to=EVERYONE)
        self.over = self.round == self.rounds or not self.turns.remaining
        if not self.over:
            self.dealer = self.turns.after(self.dealer)
            self.begin_round(step)

    def judge(self, seat: Seat) -> p.Verdict:
        hand, entry, points = self.hands[seat], self.entries.get(seat), 0
        if entry and entry in self.dictionary.words:
            points = points_for(entry, hand)
            self.scores[seat] += points
        else:
            self.strikes[seat] += 1
            if self.strikes[seat] == STRIKES_TO_GO_OUT:
                self.turns.out.append(seat)
        best = best_word(hand, self.dictionary.sayable)
        return p.Verdict(seat, tuple(hand), entry, points, self.strikes[seat], best)

    def outcome(self) -> Outcome | None:
        if not self.over:
            return None
        scores, top = tuple(self.scores), max(self.scores)
        if len(scores) == 1:
            return Outcome((), scores, feat=Feat(feat_key(self.rounds), top))
        return Outcome(tuple(seat for seat, score in enumerate(scores) if score == top), scores)

    def view(self, viewer: Viewer) -> p.View:
        return p.View(
            dictionary=self.dictionary,
            round=self.round,
            rounds=self.rounds,
            scores=tuple(self.scores),
            strikes=tuple(self.strikes),
            hands=tuple(map(tuple, self.hands)),
            offer=tuple(self.offer),
            stock=tuple(self.stock),
            dealer=self.dealer,
            turn=self.turns.current,
            answered=tuple(sorted(self.entries)),
            entry=self.entries.get(viewer) if isinstance(viewer, int) else None,
        )


def _any_spelling(entries: Sequence[str], chance: Chance) -> p.Spell:
    return p.Spell(chance.choice(entries))
