"""The rules of Charades."""

from collections.abc import Sequence
from functools import partial
from typing import Self

from engine.chance import Chance
from engine.clocks import Clock
from engine.events import EVERYONE, TimedOut, Viewer
from engine.games.charades import judging, objections, word_lists
from engine.games.charades import pieces as p
from engine.inputs import Setup
from engine.mechanics.clues import tidied
from engine.mechanics.teams import Position
from engine.mechanics.word_list import our_words
from engine.moves import Move, Need, Prompt, Seat, Unlisted
from engine.rules import Outcome, Rules, Tally
from engine.step import Step
from engine.words import ENGLISH, _

READY, ACTING = Clock("ready", 30), Clock("acting", 90)
ROUNDS = {range(5): 3, range(5, 8): 2, range(8, 21): 1}
"""By players, unless the house rules say."""
SAMPLE_EMOJI = ("🐘", "🌧️", "🚀", "🍕", "🎪", "🏃", "👑", "🔥")
"""For a player who moves at random."""


def rounds_for(players: int, options: p.Options) -> int:
    if options.rounds == "auto":
        return next(rounds for size, rounds in ROUNDS.items() if players in size)
    return options.rounds


def running_order(players: int, options: p.Options) -> list[Seat]:
    """Who acts in each turn. Teams alternate, so a smaller team's members go more often."""
    rounds = rounds_for(players, options)
    if not options.teams:
        return list(range(players)) * rounds
    red, blue = range(0, players, 2), range(1, players, 2)
    return [team[turn % len(team)] for turn in range(rounds * len(red)) for team in (red, blue)]


class Charades(Rules[p.Options, p.View]):
    options: p.Options
    actors: list[Seat]
    """One for each turn."""
    words: list[p.Word]
    """Two for each turn, in case of swaps."""
    scores: list[int]
    turn: int = 0
    drawn: int = 0
    started: bool = False
    swapped: bool = False
    emoji: list[str] = []
    attempts: list[p.Attempt] = []
    solved: list[tuple[Seat, Seat]] = []
    """The guesser and the actor of each word that was got."""
    over: bool = False
    language: str = ENGLISH

    @classmethod
    def misfit(cls, players: int, options: p.Options) -> str | None:
        if options.teams and players < p.FEWEST_FOR_TEAMS:
            return _(
                "Teams take {least} players or more. Turn them off in Settings.",
                least=p.FEWEST_FOR_TEAMS,
            )
        return None

    @classmethod
    def positions(cls, players: int, options: p.Options) -> Sequence[Position]:
        teams = map(p.team_of, range(players)) if options.teams else ()
        return [Position(str(team), p.TEAMS[team]) for team in teams]

    @classmethod
    def fewest_words(cls, players: int, options: p.Options) -> int:
        return 2 * len(running_order(players, options))

    @classmethod
    def deal(cls, setup: Setup[p.Options], step: Step) -> Self:
        order = running_order(setup.players, setup.options)
        first = step.chance.below(setup.players)
        words = word_lists.draw(setup, 2 * len(order), step.chance)
        game = cls(setup.options, order[first:] + order[:first], words, [0] * setup.players)
        game.language = setup.language
        game.begin_turn(step)
        return game

    @property
    def actor(self) -> Seat:
        return self.actors[self.turn]

    @property
    def word(self) -> p.Word:
        return self.words[self.drawn - 1]

    @property
    def guessers(self) -> list[Seat]:
        """Everyone but the actor or, in teams, the rest of the actor's team."""
        return [
            seat
            for seat in range(len(self.scores))
            if seat != self.actor and self.side(seat) == self.side(self.actor)
        ]

    @property
    def rounds(self) -> int:
        return rounds_for(len(self.scores), self.options)

    @property
    def turns_a_round(self) -> int:
        return len(self.actors) // self.rounds

    @property
    def round(self) -> int:
        return self.turn // self.turns_a_round + 1

    def begin_turn(self, step: Step) -> None:
        if self.turn % self.turns_a_round == 0:
            step.tell(p.RoundBegan(self.round), to=EVERYONE)
        self.started = self.swapped = False
        self.draw_word(step)
        step.open(READY)

    def draw_word(self, step: Step) -> None:
        self.drawn += 1
        self.emoji, self.attempts = [], []
        step.tell(p.Dealt(self.actor, self.word.text), to=(self.actor,))

    def prompt(self, seat: Seat) -> Prompt | None:
        if seat == self.actor:
            return self.actors_prompt()
        if self.started and seat in self.guessers:
            guessing = Unlisted(p.Guess, 1000, partial(_any_guess, self.language))
            return Prompt((), Need.OPTIONAL, (guessing,), pause=(15, 60), typed=True)
        return None

    def actors_prompt(self) -> Prompt:
        by_emoji = self.options.medium == "emoji"
        sending = (Unlisted(p.Send, len(SAMPLE_EMOJI), _any_emoji),) * by_emoji
        moves: list[Move] = [] if self.swapped else [p.Swap()]
        if self.started:
            moves += [*map(p.Award, self.guessers), p.GiveUp()]
            return Prompt(moves, Need.OPTIONAL, sending, pause=(10, 40), typed=by_emoji)
        moves += [p.GiveUp()] if by_emoji else [p.Start(), p.GiveUp()]
        return Prompt(moves, Need.REQUIRED, sending, typed=by_emoji)

    def objection(self, seat: Seat, move: Move) -> str | None:
        return objections.objection(self.view(seat), seat, move)

    def play(self, seat: Seat, move: Move, step: Step) -> None:
        match move:
            case p.Start():
                self.start(step)
            case p.Swap():
                self.swapped = True
                step.tell(p.Swapped(seat), to=EVERYONE)
                self.draw_word(step)
            case p.Send(emoji):
                self.relay("".join(emoji.split()), step)
            case p.Award(guesser):
                self.score(guesser, step)
            case p.Guess(word) if judging.is_right(self.word.text, word, self.language):
                self.score(seat, step)
            case p.Guess(word):
                self.miss(seat, tidied(word), step)
            case p.GiveUp():
                step.tell(p.Unsolved(seat, self.word.text, gave_up=True), to=EVERYONE)
                self.end_turn(step)

    def start(self, step: Step) -> None:
        self.started = True
        step.open(ACTING)

    def relay(self, emoji: str, step: Step) -> None:
        """The first emoji start the clock."""
        self.emoji.append(emoji)
        step.tell(p.Sent(self.actor, emoji), to=EVERYONE)
        if not self.started:
            self.start(step)

    def miss(self, seat: Seat, guess: str, step: Step) -> None:
        close = judging.is_close(self.word.text, guess, self.language)
        self.attempts.append(p.Attempt(seat, guess, close))
        if close:
            step.tell(p.CameClose(seat, guess), to=(seat,))
        else:
            step.tell(p.Missed(seat, guess), to=EVERYONE)

    def score(self, guesser: Seat, step: Step) -> None:
        """Guesser and actor each score. In teams, so does the rest of the team."""
        for seat in (self.actor, *(self.guessers if self.options.teams else [guesser])):
            self.scores[seat] += 1
        self.solved.append((guesser, self.actor))
        seconds = round(step.elapsed(ACTING.name))
        step.tell(p.Solved(guesser, self.actor, self.word.text, seconds), to=EVERYONE)
        self.end_turn(step)

    def expire(self, clock: str, step: Step) -> None:
        if self.started:
            step.tell(p.Unsolved(self.actor, self.word.text, gave_up=False), to=EVERYONE)
        else:
            step.tell(TimedOut(self.actor), to=EVERYONE)
        self.end_turn(step)

    def end_turn(self, step: Step) -> None:
        self.over = self.turn + 1 == len(self.actors)
        if not self.over:
            self.turn += 1
            self.begin_turn(step)

    def view(self, viewer: Viewer) -> p.View:
        return p.View(
            options=self.options,
            round=self.round,
            rounds=self.rounds,
            actor=self.actor,
            guessers=tuple(self.guessers),
            started=self.started,
            word=self.word.text if viewer == self.actor else "",
            kind=self.word.kind,
            length=len(self.word.text.split()),
            swapped=self.swapped,
            emoji=tuple(self.emoji),
            attempts=tuple(
                attempt
                for attempt in self.attempts
                if not attempt.close or viewer in (attempt.seat, self.actor)
            ),
            scores=tuple(self.scores),
        )

    def outcome(self) -> Outcome | None:
        if not self.over:
            return None
        best = max(self.scores)
        winners = tuple(seat for seat, score in enumerate(self.scores) if score == best > 0)
        tallies = (
            Tally(seat, name)
            for pair in self.solved
            for seat, name in zip(pair, ("guessed", "acted"), strict=True)
        )
        return Outcome(winners, tuple(self.scores), tuple(tallies))

    def used_words(self) -> Sequence[str]:
        return [word.text for word in self.words[: self.drawn]]

    def side(self, seat: Seat) -> str:
        return ("red", "blue")[p.team_of(seat)] if self.options.teams else ""


def _any_guess(language: str, chance: Chance) -> Move:
    return p.Guess(chance.choice(our_words(language)))


def _any_emoji(chance: Chance) -> Move:
    return p.Send(chance.choice(SAMPLE_EMOJI))
