"""The rules of Codenames."""

from collections.abc import Sequence
from functools import partial
from typing import Self

from engine.chance import Chance
from engine.clocks import Clock
from engine.events import EVERYONE, RECAP_ONLY, TimedOut, Viewer
from engine.games.codenames import objections
from engine.games.codenames import pieces as p
from engine.games.codenames.pieces import Owner, Place
from engine.games.codenames.words import position
from engine.inputs import Setup
from engine.mechanics.clues import SAMPLE_CLUES, clash, tidied
from engine.mechanics.teams import Position
from engine.mechanics.word_list import freshest, our_words
from engine.moves import Move, Need, Prompt, Seat, Unlisted
from engine.rules import Feat, Outcome, Rules, Tally
from engine.step import Step
from engine.words import ENGLISH

CLUE, GUESSING = Clock("clue", 120), Clock("guessing", 120)
GUESSING_PAUSE = (1.5, 2.5)


class Codenames(Rules[p.Options, p.View]):
    players: int
    words: list[str]
    key: list[Owner]
    team: Owner
    found: list[Place] = []
    turn: int = 0
    clue: p.Clued | None = None
    guesses: int = 0
    pointing: dict[Seat, Place] = {}
    idle_turns: int = 0
    """Turns running in which nothing was guessed."""
    shrugged_at_clue: bool = False
    shrugged_at_words: bool = False
    tallies: list[Tally] = []
    winner: Owner | None = None
    language: str = ENGLISH

    @classmethod
    def positions(cls, players: int, options: p.Options) -> Sequence[Position]:
        return [position(seat, players) for seat in range(players)]

    @classmethod
    def fewest_words(cls, players: int, options: p.Options) -> int:
        return p.WORDS

    @classmethod
    def deal(cls, setup: Setup[p.Options], step: Step) -> Self:
        chance = step.chance
        listed = setup.words or our_words(setup.language)
        words = freshest(listed, setup.used_words, p.WORDS, chance)
        one_team = setup.players < p.FEWEST_FOR_TWO_TEAMS
        first = Owner.RED if one_team else chance.choice([Owner.RED, Owner.BLUE])
        key = [first] * p.FIRST_TEAMS_WORDS + [first.rival] * p.SECOND_TEAMS_WORDS
        key += [Owner.BYSTANDER] * p.BYSTANDERS + [Owner.ASSASSIN]
        game = cls(setup.players, chance.shuffled(words), chance.shuffled(key), first)
        game.language = setup.language
        game.begin_turn(step)
        return game

    @property
    def one_team(self) -> bool:
        return self.players < p.FEWEST_FOR_TWO_TEAMS

    @property
    def showing(self) -> list[Place]:
        return [place for place in range(p.WORDS) if place not in self.found]

    def hidden(self, team: Owner) -> list[Place]:
        return [place for place in self.showing if self.key[place] is team]

    def begin_turn(self, step: Step) -> None:
        self.turn += 1
        self.clue, self.guesses, self.pointing, self.shrugged_at_clue = None, 0, {}, False
        step.tell(p.TurnBegan(self.turn, self.team), EVERYONE)
        step.open(CLUE)

    def prompt(self, seat: Seat) -> Prompt | None:
        shrugs = [p.Shrug(at_clue=False)] * (not self.shrugged_at_words)
        if self.clue is None:
            if seat != p.spymaster_of(self.team):
                return None
            showing = tuple(self.words[place] for place in self.showing)
            clues = Unlisted(
                p.Clue, 1000, partial(_any_clue, showing, self.language), {"number": p.NUMBERS}
            )
            return Prompt([], unlisted=(clues,), typed=True, also_legal=[p.Pass(), *shrugs])
        guessers = p.guessers_of(self.team, self.players)
        if seat not in guessers:
            return None
        moves: list[Move] = [p.Guess(place) for place in dict.fromkeys(self.pointing.values())]
        moves += [p.Pass()] * bool(self.guesses)
        moves += [p.Point(place) for place in self.showing if place != self.pointing.get(seat)]
        shrugs += [p.Shrug()] * (not self.shrugged_at_clue)
        need = Need.REQUIRED if len(guessers) == 1 else Need.AWAITED
        return Prompt(moves, need, pause=GUESSING_PAUSE, typed=True, also_legal=shrugs)

    def objection(self, seat: Seat, move: Move) -> str | None:
        return objections.objection(self.view(seat), seat, move)

    def play(self, seat: Seat, move: Move, step: Step) -> None:
        match move:
            case p.Clue():
                self.give_clue(seat, move, step)
            case p.Point(place):
                self.pointing[seat] = place
            case p.Guess(place):
                self.guess(seat, place, step)
            case p.Pass():
                step.tell(p.Passed(seat), EVERYONE)
                self.end_turn(step)
            case p.Shrug(at_clue=True):
                assert self.clue
                self.shrugged_at_clue = True
                step.tell(p.ShruggedAtClue(seat, self.clue.word), EVERYONE)
            case p.Shrug():
                self.shrugged_at_words = True
                step.tell(p.ShruggedAtWords(seat, tuple(self.words)), EVERYONE)

    def give_clue(self, seat: Seat, clue: p.Clue, step: Step) -> None:
        self.clue = p.Clued(seat, self.team, tidied(clue.word), clue.number)
        step.tell(self.clue, EVERYONE)
        if clue.meant:
            step.tell(p.Meant(seat, tuple(self.words[place] for place in clue.meant)), RECAP_ONLY)
        step.open(GUESSING)

    def guess(self, seat: Seat, place: Place, step: Step) -> None:
        assert self.clue
        owner = self.key[place]
        self.guesses += 1
        self.pointing = {other: at for other, at in self.pointing.items() if at != place}
        step.tell(p.Guessed(seat, self.team, self.words[place], owner), EVERYONE)
        self.cover(place)
        if owner is self.team:
            self.tallies.append(Tally(seat, "agents"))
        if owner is Owner.ASSASSIN:
            self.tallies.append(Tally(seat, "assassins"))
            self.winner = self.team.rival
        out_of_guesses = 0 < self.clue.number < self.guesses
        if not self.winner and (owner is not self.team or out_of_guesses):
            self.end_turn(step)

    def cover(self, place: Place) -> None:
        self.found.append(place)
        owner = self.key[place]
        if owner in (Owner.RED, Owner.BLUE) and not self.hidden(owner):
            self.winner = owner

    def end_turn(self, step: Step) -> None:
        self.idle_turns = 0 if self.guesses else self.idle_turns + 1
        rival = self.team.rival
        if self.one_team or self.idle_turns > 1:
            place = step.chance.choice(self.hidden(rival))
            step.tell(p.Given(self.words[place], rival, not self.one_team), EVERYONE)
            self.cover(place)
        if not self.winner:
            self.team = self.team if self.one_team else rival
            self.begin_turn(step)

    def expire(self, clock: str, step: Step) -> None:
        late = p.GuessingTimedOut(self.team) if self.clue else TimedOut(p.spymaster_of(self.team))
        step.tell(late, EVERYONE)
        self.end_turn(step)

    def view(self, viewer: Viewer) -> p.View:
        sees_key = self.winner or (isinstance(viewer, int) and p.is_spymaster(viewer, self.players))
        found = frozenset(self.found)
        return p.View(
            players=self.players,
            words=tuple(self.words),
            owners=tuple(o if sees_key or at in found else None for at, o in enumerate(self.key)),
            found=found,
            left={team: len(self.hidden(team)) for team in (Owner.RED, Owner.BLUE)},
            team=self.team,
            clue=self.clue,
            guesses=self.guesses,
            pointing=dict(self.pointing),
            winner=self.winner,
            language=self.language,
        )

    def outcome(self) -> Outcome | None:
        if self.winner is None:
            return None
        seats = range(self.players)
        winners = tuple(seat for seat in seats if p.team_of(seat, self.players) is self.winner)
        feat = Feat("to-spare", len(self.hidden(Owner.BLUE))) if self.one_team and winners else None
        return Outcome(winners, tallies=tuple(self.tallies), feat=feat)

    def used_words(self) -> Sequence[str]:
        return self.words

    def side(self, seat: Seat) -> str:
        return p.team_of(seat, self.players).value

    def role(self, seat: Seat) -> str:
        return "spymaster" if p.is_spymaster(seat, self.players) else "guesser"


def _any_clue(showing: Sequence[str], language: str, chance: Chance) -> Move:
    allowed = [clue for clue in SAMPLE_CLUES if not clash(clue, showing, language)]
    return p.Clue(chance.choice(allowed), chance.choice(p.NUMBERS)) if allowed else p.Pass()
