"""The rules of Password."""

from collections.abc import Sequence
from functools import partial
from typing import Self

from engine.chance import Chance
from engine.clocks import Clock
from engine.events import EVERYONE, TimedOut, Viewer
from engine.games.password import objections
from engine.games.password import pieces as p
from engine.inputs import Setup
from engine.mechanics.clues import SAMPLE_CLUES, clash, tidied
from engine.mechanics.teams import Position
from engine.mechanics.typed import is_guess_of
from engine.mechanics.word_list import freshest, our_words
from engine.moves import Move, Need, Prompt, Seat, Unlisted
from engine.rules import Feat, Outcome, Rules, Tally
from engine.step import Step
from engine.words import ENGLISH

CLUE, GUESS = Clock("clue", 30), Clock("guess", 20)


class Password(Rules[p.Options, p.View]):
    players: int
    words: list[str]
    """Every password that the game may need."""
    scores: list[int]
    first: p.Team
    """It gives the first clue for the first word."""
    number: int = 0
    attempts: list[p.Attempt] = []
    clue: str = ""
    solvers: list[Seat] = []
    over: bool = False
    language: str = ENGLISH

    @classmethod
    def positions(cls, players: int, options: p.Options) -> Sequence[Position]:
        teams = [p.team_of(seat, players) for seat in range(players)]
        return [Position(str(team), p.TEAMS[team]) for team in teams] if any(teams) else ()

    @classmethod
    def fewest_words(cls, players: int, options: p.Options) -> int:
        return p.WORDS_FOR_ONE_TEAM if p.teams_for(players) == 1 else p.MOST_WORDS

    @classmethod
    def deal(cls, setup: Setup[p.Options], step: Step) -> Self:
        teams, count = p.teams_for(setup.players), cls.fewest_words(setup.players, setup.options)
        listed = setup.words or our_words(setup.language)
        words = freshest(listed, setup.used_words, count, step.chance)
        game = cls(
            setup.players, words, [0] * teams, step.chance.below(teams), language=setup.language
        )
        game.begin_word(step)
        return game

    @property
    def password(self) -> str:
        return self.words[self.number - 1]

    @property
    def team(self) -> p.Team:
        """The teams take turns at giving clues, and at starting a word."""
        return (self.first + self.number - 1 + len(self.attempts)) % len(self.scores)

    @property
    def givers(self) -> tuple[Seat, ...]:
        """Each team's members take turns."""
        teams = (p.members(team, self.players) for team in range(len(self.scores)))
        return tuple(members[(self.number - 1) % len(members)] for members in teams)

    def begin_word(self, step: Step) -> None:
        self.number += 1
        self.attempts = []
        step.tell(p.WordBegan(self.number), EVERYONE)
        step.tell(p.Shown(self.password), self.givers)
        step.open(CLUE)

    def prompt(self, seat: Seat) -> Prompt | None:
        if not self.clue and seat == self.givers[self.team]:
            typing = Unlisted(p.Clue, 1000, partial(_any_clue, self.password, self.language))
            need = Need.REQUIRED
        elif self.clue and seat in (guessers := self.view(None).guessers):
            typing = Unlisted(p.Guess, 1000, partial(_any_guess, self.language))
            need = Need.REQUIRED if len(guessers) == 1 else Need.AWAITED
        else:
            return None
        return Prompt([p.Pass()], need, (typing,), typed=True, also_legal=[p.Pass(stumped=True)])

    def objection(self, seat: Seat, move: Move) -> str | None:
        return objections.objection(self.view(seat), seat, move)

    def play(self, seat: Seat, move: Move, step: Step) -> None:
        match move:
            case p.Clue(word):
                self.clue = tidied(word)
                step.tell(p.Clued(seat, self.clue), EVERYONE)
                step.open(GUESS)
            case p.Guess(word) if is_guess_of(self.password, word, self.language):
                self.score(seat, step)
            case p.Guess(word):
                step.tell(p.Missed(seat, tidied(word)), EVERYONE)
                self.fail(tidied(word), step)
            case p.Pass(stumped):
                step.tell(p.Passed(seat, stumped), EVERYONE)
                self.fail("", step)

    def score(self, seat: Seat, step: Step) -> None:
        points = p.FULL_WORTH - len(self.attempts)
        self.scores[self.team] += points
        self.solvers.append(seat)
        step.tell(p.Solved(seat, self.givers[self.team], self.password, points), EVERYONE)
        self.end_word(step)

    def fail(self, guess: str, step: Step) -> None:
        self.attempts.append(p.Attempt(self.team, self.clue, guess))
        self.clue = ""
        if len(self.attempts) < p.MOST_CLUES:
            step.open(CLUE)
        else:
            step.tell(p.Dropped(self.password), EVERYONE)
            self.end_word(step)

    def end_word(self, step: Step) -> None:
        self.clue = ""
        is_won = len(self.scores) > 1 and max(self.scores) >= p.POINTS_TO_WIN
        self.over = is_won or self.number == len(self.words)
        if not self.over:
            self.begin_word(step)

    def expire(self, clock: str, step: Step) -> None:
        late = p.GuessingTimedOut(self.team) if self.clue else TimedOut(self.givers[self.team])
        step.tell(late, EVERYONE)
        self.fail("", step)

    def view(self, viewer: Viewer) -> p.View:
        return p.View(
            players=self.players,
            number=self.number,
            password=self.password if viewer in self.givers else "",
            givers=self.givers,
            scores=tuple(self.scores),
            team=self.team,
            attempts=tuple(self.attempts),
            clue=self.clue,
            language=self.language,
        )

    def outcome(self) -> Outcome | None:
        if not self.over:
            return None
        tallies, best = tuple(Tally(seat, "passwords") for seat in self.solvers), max(self.scores)
        scores = tuple(self.scores[p.team_of(seat, self.players)] for seat in range(self.players))
        if len(self.scores) == 1:
            return Outcome((), scores, tallies, Feat("ten-words", best))
        winners = tuple(seat for seat, score in enumerate(scores) if score == best > 0)
        return Outcome(winners, scores, tallies)

    def used_words(self) -> Sequence[str]:
        return self.words[: self.number]

    def side(self, seat: Seat) -> str:
        return ("red", "blue")[p.team_of(seat, self.players)]


def _any_clue(password: str, language: str, chance: Chance) -> Move:
    allowed = [clue for clue in SAMPLE_CLUES if not clash(clue, [password], language)]
    return p.Clue(chance.choice(allowed)) if allowed else p.Pass()


def _any_guess(language: str, chance: Chance) -> Move:
    return p.Guess(chance.choice(our_words(language)))
