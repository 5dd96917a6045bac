"""The rules of Hangman."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import Self

from engine.chance import Chance
from engine.clocks import Clock
from engine.events import EVERYONE, RECAP_ONLY, TimedOut, Viewer
from engine.games.hangman import objections
from engine.games.hangman import pieces as p
from engine.games.hangman.letters import letters_of, spelt
from engine.games.hangman.pieces import BLANK, WORD_BONUS
from engine.games.hangman.words import playable, unused_letters, with_blanks, words_for
from engine.inputs import Setup
from engine.mechanics.turns import NOT_YOUR_TURN, Turns
from engine.mechanics.typed import folded, is_guess_of
from engine.mechanics.word_list import freshest
from engine.moves import Move, Prompt, Refusal, Seat, Unlisted
from engine.rules import Feat, Outcome, Rules, Tally
from engine.step import Step
from engine.words import ENGLISH, _

TURN, SETTING = Clock("turn", 30), Clock("setting", 60)
SAMPLE_WORDS = (
    "anchor", "basket", "candle", "dragon", "engine", "forest", "garden", "hammer", "island",
    "jacket", "kettle", "ladder", "magnet", "needle", "orange", "pencil", "rocket", "saddle",
)  # fmt: skip
"""For a setter who moves at random. There are more than the longest game uses."""


def words_in_a_game(players: int, options: p.Options) -> int:
    """Where players set them, each sets as many as the others."""
    return options.words if options.setter == "bot" else players * ceil(options.words / players)


class Hangman(Rules[p.Options, p.View]):
    options: p.Options
    stock: list[str]
    """The bot's word for each round, which is also used if a setter runs out of time."""
    turns: Turns
    opener: Seat
    scores: list[int]
    solved: list[int]
    own_list: bool = False
    used: list[str] = []
    setter: Seat | None = None
    word: str = ""
    named: str = ""
    tried: list[str] = []
    misses: int = 0
    timeouts: int = 0
    """How many turns running have ended with the clock."""
    language: str = ENGLISH

    @classmethod
    def misfit(cls, players: int, options: p.Options) -> str | None:
        if options.setter == "players" and players == 1:
            return _("Alone, you cannot set your own word. Let the bot set it, or add a computer.")
        return None

    @classmethod
    def fewest_words(cls, players: int, options: p.Options) -> int:
        return options.words if options.setter == "bot" else 0

    def used_words(self) -> Sequence[str]:
        return self.used

    @classmethod
    def deal(cls, setup: Setup[p.Options], step: Step) -> Self:
        players, options = setup.players, setup.options
        count = words_in_a_game(players, options)
        language = setup.language
        words = (
            playable(setup.words, language) if setup.words else words_for(options.level, language)
        )
        if len(words) < count:
            raise Refusal(
                _("Your list needs {number} words that use the letters A to Z.", number=count)
            )
        stock = freshest(words, setup.used_words, count, step.chance)
        turns = Turns.from_anyone(players, step.chance)
        game = cls(options, stock, turns, turns.current, [0] * players, [0] * players)
        game.own_list, game.language = bool(setup.words), language
        game.begin_word(step)
        return game

    def begin_word(self, step: Step) -> None:
        self.word, self.named, self.tried, self.misses, self.timeouts = "", "", [], 0, 0
        self.turns.current, self.turns.out = self.opener, []
        self.setter = self.opener if self.options.setter == "players" else None
        step.tell(p.WordBegan(len(self.used) + 1, self.setter), to=EVERYONE)
        if self.setter is None:
            self.set_word(self.stock[len(self.used)], step)
        else:
            step.open(SETTING)

    def set_word(self, word: str, step: Step) -> None:
        self.word = word
        step.tell(p.Hidden(word), to=RECAP_ONLY)
        if self.setter is not None:
            self.turns.out = [self.setter]
            self.turns.advance()
        step.open(TURN)

    @property
    def shown(self) -> str:
        return with_blanks(self.word, self.named, self.language)

    # What may be done

    def prompt(self, seat: Seat) -> Prompt | None:
        if seat != self.turns.current:
            return None
        if not self.word:
            words = [word for word in SAMPLE_WORDS if word not in self.used]
            return Prompt([], unlisted=(_any_of(p.SetWord, words),), typed=True)
        unused, shown = unused_letters(self.named, self.language), self.shown
        words = [shown.replace(" ", "").replace(BLANK, letter) for letter in unused]
        tried = set(map(folded, self.tried))
        tries = _any_of(p.Try, [word for word in words if folded(word) not in tried][:3])
        return Prompt(list(map(p.Letter, unused)), unlisted=(tries,), typed=True)

    def objection(self, seat: Seat, move: Move) -> str | None:
        if not self.word:
            if seat != self.setter:
                return _("Wait for the word to be set.")
            if isinstance(move, p.SetWord):
                return objections.to_setting(move.word, self.view(seat))
            return _("You are setting this word. Type one for the others to find.")
        if isinstance(move, p.SetWord):
            return _("The word has been set.")
        if seat == self.setter:
            return _("You set this word, so the others must find it.")
        if seat != self.turns.current:
            return _(NOT_YOUR_TURN)
        if isinstance(move, p.Try):
            return objections.to_trying(move.word, self.view(seat))
        if isinstance(move, p.Letter) and move.letter in set(self.named):
            return _("{letter} has been named. Pick another letter.", letter=move.letter.upper())
        return _("Name one letter, from A to Z.")

    def play(self, seat: Seat, move: Move, step: Step) -> None:
        self.timeouts = 0
        match move:
            case p.SetWord(word):
                self.set_word(spelt(word, self.language), step)
            case p.Letter(letter):
                self.name_letter(seat, letter, step)
            case p.Try(word):
                self.try_word(seat, spelt(word, self.language), step)

    def expire(self, clock: str, step: Step) -> None:
        step.tell(TimedOut(self.turns.current), to=EVERYONE)
        if not self.word:
            self.setter = None
            self.set_word(self.stock[len(self.used)], step)
            return
        self.timeouts += 1
        if self.timeouts % len(self.turns.remaining):
            self.pass_turn(step)
        else:
            step.tell(p.Stalled(), to=EVERYONE)
            self.miss(step)

    # A turn

    def name_letter(self, seat: Seat, letter: str, step: Step) -> None:
        places = letters_of(self.word, self.language).count(letter)
        self.named += letter
        self.scores[seat] += places
        step.tell(p.Named(seat, letter, places), to=EVERYONE)
        if not places:
            self.miss(step)
        elif BLANK in self.shown:
            step.open(TURN)
        else:
            self.solve(seat, 0, step)

    def try_word(self, seat: Seat, guess: str, step: Step) -> None:
        if is_guess_of(self.word, guess, self.language):
            self.solve(seat, WORD_BONUS + self.shown.count(BLANK), step)
        else:
            self.tried.append(guess)
            step.tell(p.Tried(seat, guess), to=EVERYONE)
            self.miss(step)

    def miss(self, step: Step) -> None:
        self.misses += 1
        if self.misses < self.options.misses:
            self.pass_turn(step)
            return
        points = 0
        if self.setter is not None:
            points = WORD_BONUS + self.shown.count(BLANK)
            self.scores[self.setter] += points
        step.tell(p.Lost(self.word, self.setter, points), to=EVERYONE)
        self.end_word(step)

    def pass_turn(self, step: Step) -> None:
        self.turns.advance()
        step.open(TURN)

    def solve(self, seat: Seat, points: int, step: Step) -> None:
        self.scores[seat] += points
        self.solved[seat] += 1
        step.tell(p.Solved(seat, self.word, points), to=EVERYONE)
        self.end_word(step)

    def end_word(self, step: Step) -> None:
        self.used.append(self.word)
        self.opener = (self.opener + 1) % len(self.scores)
        if len(self.used) < len(self.stock):
            self.begin_word(step)

    def outcome(self) -> Outcome | None:
        if len(self.used) < len(self.stock):
            return None
        scores, top = tuple(self.scores), max(self.scores)
        tallies = tuple(Tally(s, "words-solved", n) for s, n in enumerate(self.solved) if n)
        if len(scores) == 1:
            usual = self.options == p.Options() and not self.own_list
            return Outcome((), scores, tallies, Feat("five-words", top) if usual else None)
        winners = tuple(seat for seat, score in enumerate(scores) if score == top > 0)
        return Outcome(winners, scores, tallies)

    def view(self, viewer: Viewer) -> p.View:
        return p.View(
            options=self.options,
            number=min(len(self.used) + 1, len(self.stock)),
            words=len(self.stock),
            scores=tuple(self.scores),
            turn=self.turns.current,
            setter=self.setter,
            shown=self.shown,
            named=self.named,
            tried=tuple(self.tried),
            misses_left=self.options.misses - self.misses,
            word=self.word if self.setter is not None and viewer == self.setter else "",
            used=tuple(self.used),
            language=self.language,
        )


def _any_of(kind: type[p.Try | p.SetWord], words: Sequence[str]) -> Unlisted:
    return Unlisted(kind, len(words), partial(_one_of, kind, words))


def _one_of(kind: type[p.Try | p.SetWord], words: Sequence[str], chance: Chance) -> Move:
    return kind(chance.choice(words))
