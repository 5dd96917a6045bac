"""`/play` with no game named: the games that suit so many people."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from bot.host.calls import Call
from bot.host.host import Host
from bot.host.seating.suitability import suited_to
from bot.screens.guides.word_languages import languages_in_brief, languages_line
from bot.screens.pages import Page, paged_menu
from bot.store import servers
from engine.game import AnyGame
from engine.games import by_title
from engine.moves import Action
from engine.screen import Choice, Screen, Select
from engine.text import shortened
from engine.words import _, ngettext

MOST_DESCRIBED = 5
GROUP_SIZES = (*range(1, 21), 25, 30)
ANY_NUMBER = -1


class OpenLobby(Action, frozen=True):
    key: str


class ShowGames(Page, frozen=True):
    number: int = 0
    people: int = 0
    """Unless they say, it is those in their voice channel."""

    async def show(self, host: Host, call: Call) -> Screen:
        off = (await servers.settings(host.database, call.guild_id or 0)).games_off
        games = [game for game in by_title() if game.key not in off]
        in_voice = call.place.people_in_voice() if call.place else 0
        people = self.people or (in_voice if in_voice > 1 else ANY_NUMBER)
        language = call.server_language
        if people > 0:
            games = suited_to(people, games, language)
        choices = [
            Choice(_(g.title), OpenLobby(g.key), note=_note(g, people, language)) for g in games
        ]
        menu = paged_menu(
            _("Open a lobby"), choices, self.number, partial(ShowGames, people=people)
        )
        blocks = _described(games, people, language) if people > 0 else [_invitation(games)]
        return Screen("🎲 " + _("What shall we play?"), blocks, [_group_sizes(people), *menu])


def size_and_length(game: AnyGame, players: int = 0, options: Any = None) -> str:
    minutes = _minutes(game, players, options)
    return _("{seats} players · about {minutes} min", seats=game.seat_range, minutes=minutes)


def _minutes(game: AnyGame, players: int, options: Any = None) -> str:
    """Until there are enough players, it covers every size of table."""
    sizes = [players] if players >= game.seats[0] else game.seats
    lengths = [game.minutes_for(size, options) for size in sizes]
    least, most = min(lengths), max(lengths)
    return str(most) if least == most else f"{least}–{most}"


def _note(game: AnyGame, people: int, language: str) -> str:
    facts = size_and_length(game, people), languages_in_brief(game, language), _(game.tagline)
    return " · ".join(filter(None, facts))


def _invitation(games: Sequence[AnyGame]) -> str:
    return ngettext(
        "There is {count} game. Say how many you are, and I will show what suits you.",
        "There are {count} games. Say how many you are, and I will show what suits you.",
        len(games),
    )


def _described(games: Sequence[AnyGame], people: int, language: str) -> list[str]:
    if not games:
        return [_("No game here seats so many. Open any lobby, and split it into tables.")]
    lines = []
    for game in games[:MOST_DESCRIBED]:
        facts = [f"**{_(game.title)}**", _("{minutes} min", minutes=_minutes(game, people))]
        facts += [_("with computers")] * (people < game.seats[0])
        if edition := game.edition_for(people, game.options()):
            facts.append(_("{edition} edition", edition=_(edition.title)))
        about = f"{shortened(_(game.tagline), 150)} {languages_line(game, language)}".rstrip()
        lines.append(f"{' · '.join(facts)}\n-# {about}")
    if more := len(games[MOST_DESCRIBED:]):
        lines.append(
            ngettext("{count} more is in the menu.", "{count} more are in the menu.", more)
        )
    return ["\n".join(lines)]


def _group_sizes(people: int) -> Select:
    def label(size: int) -> str:
        return ngettext("For {count} person", "For {count} people", size)

    sizes = [Choice(label(size), ShowGames(people=size)) for size in GROUP_SIZES]
    everything = Choice(_("All the games"), ShowGames(people=ANY_NUMBER))
    return Select(label(people) if people > 0 else _("How many are you?"), [everything, *sizes])
