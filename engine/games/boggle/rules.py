"""The rules of Boggle."""

from collections import Counter
from functools import partial
from itertools import chain
from typing import Self

from engine.chance import Chance
from engine.clocks import Clock
from engine.events import EVERYONE, Viewer
from engine.games.boggle import pieces as p
from engine.games.boggle.grid import SHORTEST_WORD, best_first, can_trace, everyday_words, shake
from engine.inputs import Setup
from engine.mechanics.dictionary import is_word
from engine.mechanics.typed import words_in
from engine.moves import Move, Need, Prompt, Seat, Unlisted
from engine.rules import Feat, Outcome, Rules, Tally
from engine.step import Step
from engine.words import _

BREAK = Clock("break", 30, paced=False)
MISSED_WORDS_SHOWN = 12
SAMPLE_WORDS = 8


class Boggle(Rules[p.Options, p.View]):
    options: p.Options
    scores: list[int]
    words_found: list[int]
    round: int = 0
    grid: str = ""
    writing: bool = False
    words: list[list[str]] = []
    done: list[Seat] = []

    @classmethod
    def deal(cls, setup: Setup[p.Options], step: Step) -> Self:
        game = cls(setup.options, [0] * setup.players, [0] * setup.players)
        game.begin_round(step)
        return game

    def begin_round(self, step: Step) -> None:
        self.round += 1
        self.grid = shake(self.options.letters, step.chance)
        self.words = [[] for _seat in self.scores]
        self.writing, self.done = True, []
        step.tell(p.Shaken(self.round, self.grid), to=EVERYONE)
        step.open(Clock("words", 60 * self.options.minutes, paced=False, grace=2, on_delivery=True))

    def prompt(self, seat: Seat) -> Prompt | None:
        done = seat in self.done
        if not self.writing:
            return None if done else Prompt([p.Done()], Need.AWAITED, secret=True)
        # Someone who is done may still add a word while the others finish.
        return Prompt(
            [] if done else [p.Done()],
            Need.OPTIONAL if done else Need.AWAITED,
            unlisted=(Unlisted(p.Write, SAMPLE_WORDS, partial(_any_word, self.grid)),),
            secret=True,
            typed=True,
        )

    def objection(self, seat: Seat, move: Move) -> str | None:
        if not isinstance(move, p.Write):
            return _("You have said so already. The others are still busy.")
        if not self.writing:
            return _("Time is up for that grid. The next is on its way.")
        if len(move.words) > p.LONGEST_TYPING:
            return _("That is too long: the most is {most} characters.", most=p.LONGEST_TYPING)
        if not words_in(move.words):
            return _("That had no words in it. Type one, or several with spaces between.")
        return None

    def play(self, seat: Seat, move: Move, step: Step) -> None:
        if isinstance(move, p.Write):
            self.write(seat, move.words, step)
            return
        self.done.append(seat)
        if len(self.done) == len(self.scores):
            self.move_on(step)

    def expire(self, clock: str, step: Step) -> None:
        self.move_on(step)

    def move_on(self, step: Step) -> None:
        if self.writing:
            self.end_round(step)
        else:
            self.begin_round(step)

    def write(self, seat: Seat, typed: str, step: Step) -> None:
        verdicts = tuple((word, self.judge(seat, word)) for word in dict.fromkeys(words_in(typed)))
        self.words[seat] += [word for word, verdict in verdicts if verdict is p.Verdict.GOOD]
        step.tell(p.Judged(seat, verdicts), to=(seat,))

    def judge(self, seat: Seat, word: str) -> p.Verdict:
        if len(word) < SHORTEST_WORD:
            return p.Verdict.TOO_SHORT
        if word in self.words[seat]:
            return p.Verdict.REPEATED
        if not can_trace(word, self.grid):
            return p.Verdict.NOT_IN_THE_GRID
        return p.Verdict.GOOD if is_word(word) else p.Verdict.UNKNOWN

    def end_round(self, step: Step) -> None:
        finders = Counter(chain(*self.words))
        cancels = self.options.duplicates == "cancel"
        shared = {word for word, count in finders.items() if count > 1 and cancels}
        sheets = tuple(
            p.Sheet(tuple(best_first(words - shared)), tuple(best_first(words & shared)))
            for words in map(set, self.words)
        )
        for seat, sheet in enumerate(sheets):
            self.scores[seat] += sheet.points
            self.words_found[seat] += len(self.words[seat])
        missed = tuple(word for word in everyday_words(self.grid) if word not in finders)
        step.tell(p.RoundEnded(self.round, sheets, missed[:MISSED_WORDS_SHOWN]), to=EVERYONE)
        self.writing, self.done = False, []
        if self.round < self.options.rounds:
            step.open(BREAK)

    def outcome(self) -> Outcome | None:
        if self.writing or self.round < self.options.rounds:
            return None
        scores, top = tuple(self.scores), max(self.scores)
        tallies = tuple(Tally(s, "words-found", n) for s, n in enumerate(self.words_found) if n)
        if len(scores) == 1:
            feat = Feat("one-grid", top) if self.options == p.Options() else None
            return Outcome((), scores, tallies, feat)
        winners = tuple(seat for seat, score in enumerate(scores) if score == top > 0)
        return Outcome(winners, scores, tallies)

    def view(self, viewer: Viewer) -> p.View:
        return p.View(
            options=self.options,
            round=self.round,
            grid=self.grid,
            writing=self.writing,
            scores=tuple(self.scores),
            words=tuple(self.words[viewer]) if isinstance(viewer, int) else (),
            done=viewer in self.done,
        )


def _any_word(grid: str, chance: Chance) -> p.Write:
    return p.Write(chance.choice(everyday_words(grid)[-SAMPLE_WORDS:]))
