"""Prints a played game as its players read it: `python -m tools.transcript coup --language fr`.

A line is left out once one like it has been printed, so another seed shows other things.
"""

import argparse
import re
import sys
from collections.abc import Iterator, Mapping, Sequence

from bot.cli.demo import find_language
from bot.conformance.suite import pages
from bot.host.calls import Person
from bot.host.table import Chair, Phase, Table
from bot.screens.board import board, room_board
from bot.screens.panel import panel
from bot.screens.recap import recap_pages
from engine.chance import Chance
from engine.computer import Level, at_random
from engine.game import AnyGame
from engine.games import find
from engine.icons import resolved
from engine.inputs import Setup
from engine.match import Match
from engine.moves import Refusal, Seat
from engine.options import find_preset, resolve
from engine.scene import Names
from engine.screen import Buttons, Checklist, Choice, Form, Screen, Select
from engine.selfplay import steps
from engine.words import ENGLISH, _, in_language, language
from tools.compiling import BrokenTranslation, compile_translations

NAMES = (
    *("Ana", "Ben", "Cleo", "Dan", "Eva", "Finn", "Gina", "Hugo", "Ida", "Jon"),
    *("Kim", "Luis", "Mia", "Nils", "Olga", "Paul", "Rosa", "Sam", "Tina", "Uwe"),
    *("Vera", "Walt", "Xena", "Yann", "Zoe", "Abel", "Bea", "Carl", "Dora", "Emil"),
)
LOOKS = 150
"""After this many inputs, the screens are read only now and then."""
_VARYING = re.compile(rf"\b({'|'.join(NAMES)}|[A-Z]+)\b|[\W\d_]")


def dealt(game: AnyGame, players: int, chosen: Mapping[str, str], seed: str) -> Match:
    options = resolve(game.options, chosen)
    seats = game.seats_for(options)
    players = players or seats[min(len(seats) // 2, 5)]
    if players not in seats:
        raise Refusal(f"{game.title} seats {seats[0]} to {seats[-1]} with these rules.")
    if misfit := game.misfit(players, options):
        raise Refusal(misfit)
    words = game.nearest_language(language())
    return Match.deal(game, Setup(seed, players, options, language=words))


def table_of(match: Match) -> Table:
    people = [Person(seat + 1, NAMES[seat]) for seat in match.seats]
    table = Table(1, 1, 1, people[0], match.game.key, 0, 0, number=1)
    table.phase = Phase.RESULT if match.outcome else Phase.PLAYING
    table.match, table.match_id = match, 1
    table.chairs = [Chair(person.name, person) for person in people]
    return table


def screens_at(match: Match, seats: Sequence[Seat] = ()) -> Iterator[tuple[str, Screen]]:
    """The boards, these hands or all, and the pages behind the first hand that has a move."""
    table = table_of(match)
    yield "board", board(table)
    for room in match.state.rooms():
        yield "board of a room", room_board(table, room)
    mover = next((seat for seat in match.seats if match.prompt(seat)), None)
    for seat in seats or match.seats:
        for draft in pages(match, seat) if seat == mover else [None]:
            yield f"hand of {NAMES[seat]}", panel(table, seat, draft=draft, in_dm=False)


def narration(match: Match, since: int = 0) -> Iterator[tuple[str, str]]:
    screens, names = match.game.screens, NAMES[: len(match.seats)]
    for entry in match.history[since:]:
        private = isinstance(entry.audience, tuple)
        told = screens.narrate(entry.event, Names(names, None if private else entry.audience, ""))
        yield "told in private" if private else "told", told or ""
        for seat in filter(entry.reaches, match.seats):
            told = screens.tell_player(entry.event, Names(names, seat, ""))
            yield f"DM to {NAMES[seat]}", told or ""


def as_text(screen: Screen) -> str:
    lines = [f"### {screen.title}", *map(str, screen.blocks)]
    for control in screen.controls:
        if isinstance(control, Checklist):
            lines += [f"[{control.placeholder} ▾]", *(f"  · {p.label}" for p in control.picks)]
        elif isinstance(control, Select) and control.choices:
            lines.append(f"[{control.placeholder} ▾]")
            lines += [f"  · {choice.label}  {choice.note}" for choice in control.choices]
        elif isinstance(control, Buttons):
            lines += map(_button, control.choices)
    return "\n".join([*lines, screen.small_print])


def _button(button: Choice | Form) -> str:
    fields = button.fields if isinstance(button, Form) else ()
    return f"[{button.label}]" + "".join(f"\n  ? {field.label}  {field.hint}" for field in fields)


def everything(match: Match) -> Iterator[tuple[str, str]]:
    """Plays the match, and gives each text with the place where it is read."""
    game, told = match.game, 0
    yield "primer", "\n".join(map(_, [game.title, game.tagline, *game.screens.primer]))
    yield "crib", game.screens.crib(match.setup.options)
    yield from ((place, as_text(screen)) for place, screen in screens_at(match))
    player = game.computers_in(match.setup.language).get(Level.EASY, at_random)
    playing = steps(match, [player] * len(match.seats), Chance(match.setup.seed))
    for number, _now in enumerate(playing):
        yield from narration(match, told)
        told = len(match.history)
        if number < LOOKS or number % 20 == 0 or match.outcome:
            yield from ((place, as_text(screen)) for place, screen in screens_at(match))
    yield "recap", "\n".join(recap_pages(match, NAMES[: len(match.seats)]))


def transcript(match: Match) -> Iterator[str]:
    seen, heading = {""}, ""
    for place, text in everything(match):
        for line in resolved(text).splitlines():
            if (shape := _VARYING.sub("", line)) not in seen:
                seen.add(shape)
                if place != heading:
                    yield f"── {(heading := place)}"
                yield line.rstrip()


def main() -> None:
    parser = argparse.ArgumentParser(description="Print a played game as its players read it.")
    parser.add_argument("games", nargs="+", help="their keys")
    parser.add_argument("--language", default=ENGLISH, metavar="CODE", help="such as es or pt_BR")
    parser.add_argument("--players", type=int, default=0, metavar="N")
    parser.add_argument("--preset", metavar="KEY", help="named house rules")
    parser.add_argument("--rule", action="append", default=[], metavar="NAME=VALUE")
    parser.add_argument("--seed", default="1")
    asked = parser.parse_args()
    compile_translations()
    for game in map(find, asked.games):
        chosen = dict(find_preset(game.presets, asked.preset).rules) if asked.preset else {}
        chosen |= dict(rule.partition("=")[::2] for rule in asked.rule)
        with in_language(find_language(asked.language)):
            print(*transcript(dealt(game, asked.players, chosen, asked.seed)), sep="\n")


if __name__ == "__main__":
    try:
        main()
    except (Refusal, BrokenTranslation) as error:
        sys.exit(str(error))
