"""A game at a table: the deal, people's moves, and what the table is told of them."""

from collections.abc import Callable
from dataclasses import dataclass

from msgspec.structs import replace

from bot.host import pauses
from bot.host.calls import Call
from bot.host.notices import Narration
from bot.host.play import alerts, whispers
from bot.host.seating import lobby, seats, teams, word_lists
from bot.host.table import Phase, Table
from bot.timing import TICK
from engine.chance import seal
from engine.events import Entry, Event, Room
from engine.icons import resolved
from engine.inputs import Setup
from engine.match import Match
from engine.moves import Move, Refusal, Seat
from engine.phrases import phrase
from engine.text import figure
from engine.words import _

BRIEF_GAME_MINUTES = 2
"""A game this short is dealt again in one press, with no lobby between and no announcement."""
MOST_STEPS = 10_000
"""Bounds a game's stored log. Only a game with no end of its own comes near it."""
LONGEST_NARRATION = 1300
"""In characters. A message holds 2,000, and a translation may be half as long again."""


class Outdated(Refusal):
    """A move meant for a decision that has passed."""

    def __init__(self, table: Table) -> None:
        super().__init__(_("Too late: the game had moved on. This is how things stand."))
        self.table_id = table.id


@dataclass(frozen=True)
class Dealer:
    new_seed: Callable[[], str]
    new_id: Callable[[], int]
    words: tuple[str, ...]

    def deal(self, table: Table, call: Call, now: float) -> None:
        lobby.require_lobby(table)
        if obstacle := lobby.obstacle(table):
            raise Refusal(obstacle)
        lobby.check_rooms(table, call.place)
        game, options = table.game, table.options
        needs_words = game.rules.needs_words(options)
        if needs_words and not self.words:
            raise Refusal(
                _(
                    "Whoever runs this bot has not given it a word list (`GAMENIGHT_WORDS`). "
                    "Choose another in **Settings**."
                )
            )
        teams.take_seats(table)
        setup = Setup(
            seed=self.new_seed(),
            players=len(table.chairs),
            options=options,
            pace=lobby.pace_of(table),
            at=now,
            host=seats.host_seat(table),
            starter=game.starter(table.names) if game.starter else 0,
            words=self.words if needs_words else word_lists.in_use(table),
            used_words=table.used_words if word_lists.fewest(table) else (),
            language=table.words_language,
        )
        table.match, table.match_id = Match.deal(game, setup), self.new_id()
        table.phase, table.number, table.nudged_in = Phase.PLAYING, table.number + 1, 0
        table.seen = {person.id: seat for seat, person in table.sitters.items()}
        if game.minutes <= BRIEF_GAME_MINUTES:
            return
        table.announce(
            "🎲 ",
            phrase("**{game}** begins.", game=phrase(game.title)),
            "\n-# ",
            phrase("To check afterwards that the deal was fair:"),
            "\n-# ",
            phrase("Seal {seal}", seal=seal(setup.seed)),
        )


def seat_for(table: Table, user_id: int) -> Seat:
    seat = table.seat_of(user_id)
    if seat is None:
        raise Refusal(
            _("You are not playing at this table. Press **Join** on the board to sit down.")
        )
    return seat


def seat_to_move(table: Table, call: Call, stamp: str | None) -> Seat:
    """A control carries its decision's stamp. A slash command has only the time it was made."""
    opened_at = table.running.progress.opened_at
    seat = seat_for(table, call.person.id)
    if call.made_at < opened_at - TICK if stamp is None else stamp != table.stamp:
        raise Outdated(table)
    return seat


def play(table: Table, call: Call, move: Move, stamp: str, now: float) -> None:
    seat = seat_to_move(table, call, stamp)
    chair = table.chairs[seat]
    if chair.away:
        seats.take_back(table, seat, now)
    match = pauses.unpaused(table)
    chair.owner = chair.owner and replace(chair.owner, language=call.person.language)
    chair.acted_in = match.progress.moment
    table.learners = [user_id for user_id in table.learners if user_id != call.person.id]
    alerts.play_and_note(table, seat, move, now, lag=round(max(0, now - call.made_at), 3))
    chair.pressed_in, chair.moved_by_order = match.progress.moment, False


def publish(table: Table, first_new: int) -> None:
    """Owe people the loud events from this one on. The result is the board's to show."""
    match = table.running
    whispers.note_circles(table)
    alerts.tell_players(table, match.history[first_new:])
    news: dict[Room | None, list[Entry[Event]]] = {}
    for entry in match.history[first_new:]:
        if not entry.event.loud or _is_in_the_result(table, entry):
            continue
        if isinstance(entry.audience, tuple):
            for seat in entry.audience:
                table.chairs[seat].edition += 1
        else:
            news.setdefault(entry.audience, []).append(entry)
    for room, entries in news.items():
        for narration in _narrations(table, entries):
            if room:
                people = tuple(p.id for seat, p in table.sitters.items() if seat in room.seats)
                table.message(to=people, room=room.key, narration=narration)
            else:
                table.announce(narration=narration)
    if match.outcome:
        table.phase = Phase.RESULT
        seats.after_game(table)


def _is_in_the_result(table: Table, entry: Entry[Event]) -> bool:
    if entry.audience is not None or not table.running.outcome:
        return False
    screens, scene = table.game.screens, table.scene(None)
    shown = "\n".join([screens.result(scene), *screens.last_move(scene)])
    return (screens.narrate(entry.event, scene) or "") in shown


def keep_within_bounds(table: Table) -> None:
    match = table.running
    steps, limit = match.progress.steps, figure(MOST_STEPS)
    if steps >= MOST_STEPS:
        table.close(
            phrase(
                "This game reached {limit} moves, which is the most that one can have.", limit=limit
            )
        )
    elif steps - len(match.log) < MOST_STEPS * 0.9 <= steps:
        warning = phrase(
            "A game can have at most {limit} moves, and this one is close. Finish soon.",
            limit=limit,
        )
        table.announce("⏳ ", warning)


def _narrations(table: Table, entries: list[Entry[Event]]) -> list[Narration]:
    """As few messages as will hold them."""
    groups: list[list[Entry[Event]]] = []
    room = 0
    for entry in entries:
        if length := len(resolved(str(Narration.of(table.running, [entry], table.names)))):
            if length > room:
                groups.append([])
                room = LONGEST_NARRATION
            groups[-1].append(entry)
            room -= length
    return [Narration.of(table.running, group, table.names) for group in groups]
