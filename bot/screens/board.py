"""The public message: a lobby, a game, a result, or a closed table."""

from collections.abc import Sequence

from bot.host import commands as c
from bot.host.calls import Call
from bot.host.host import Host
from bot.host.play import stopping
from bot.host.seating import seats
from bot.host.seating.suitability import can_play
from bot.host.table import Phase, Table
from bot.screens.achievements import earned_line
from bot.screens.frame import clock_line, framed
from bot.screens.guides.game_help import ShowHelp
from bot.screens.guides.games import size_and_length
from bot.screens.history import ShowHistory
from bot.screens.lobby import lobby_board
from bot.screens.night_summary import night_summary
from bot.screens.pages import LINES_A_MENU, Page, ShowHand, paged_menu
from bot.screens.recap import ShowRecap
from bot.screens.scores import nights_score, record_line
from engine.events import Room
from engine.games import by_title
from engine.moves import Refusal
from engine.screen import Buttons, Choice, Control, Screen, Select, Tone
from engine.text import listed, literal
from engine.words import _, ngettext, pgettext


def board(table: Table, threads: Sequence[int] = ()) -> Screen:
    if table.phase is Phase.LOBBY:
        return lobby_board(table)
    if table.match and table.match.outcome:
        return past_result(table) if table.phase is Phase.CLOSED else _result(table)
    if table.phase is Phase.CLOSED:
        why = f"{table.remark} " + _("`/play` opens a new table.")
        return Screen(f"🎲 {_(table.game.title)}", [why, night_summary(table)])
    scene = table.scene(None)
    own = table.game.screens.board(scene)
    links = " ".join(f"<#{thread}>" for thread in threads)
    rooms = "🚪 " + _("Rooms: {rooms}", rooms=links) if threads else ""
    proposal, votes = _stop_vote(table)
    request, answers = _request(table)
    buttons = _table_buttons(Choice(_("Join"), c.Join()))
    controls = [*(own.controls if table.is_live else ()), buttons, answers, votes]
    below = [rooms, request, proposal, clock_line(table)]
    return framed(
        table, scene, own, below=below, controls=controls, small_print=_small_print(table)
    )


def room_board(table: Table, room: Room) -> Screen:
    scene = table.scene(room)
    own = table.game.screens.board(scene)
    controls = [*(own.controls if table.is_live else ()), _table_buttons()]
    return framed(table, scene, own, below=[clock_line(table)], controls=controls)


def _table_buttons(*others: Choice) -> Buttons:
    """Their labels are short, so that they keep to one row on a phone."""
    hand = Choice(_("My hand"), ShowHand(), Tone.MAIN)
    return Buttons([hand, Choice(_("History"), ShowHistory()), *others, Choice("?", ShowHelp())])


def _small_print(table: Table) -> str:
    lines = []
    if away := [literal(chair.name) for chair in table.chairs if chair.away]:
        many = ngettext("{count} player is away", "{count} players are away", len(away))
        lines.append(_("Away: {names}", names=listed(away)) if len(away) <= 4 else many)
    if waiting := len(table.queue):
        lines.append(
            ngettext(
                "{count} person is waiting for the next game",
                "{count} people are waiting for the next game",
                waiting,
            )
        )
    return "\n".join(f"-# {line}" for line in lines)


def _request(table: Table) -> tuple[str, Buttons]:
    if not table.requests:
        return "", Buttons([])
    person, chair = table.requests[0].person, table.chairs[table.requests[0].seat]
    answers = [
        Choice(_("Let them in"), c.AnswerRequest(person.id, True), Tone.GOOD),
        Choice(pgettext("wait for it", "Next game"), c.AnswerRequest(person.id, False)),
    ]
    asking = _(
        "**{name}** asks for {other}'s seat.", name=literal(person.name), other=chair.bold_name
    )
    return f"🙋 {asking}", Buttons(answers)


def _stop_vote(table: Table) -> tuple[str, Buttons]:
    if (vote := table.stop_vote) is None:
        return "", Buttons([])
    question = {
        c.Afterwards.DEAL: _("Stop this game, and deal again?"),
        c.Afterwards.LOBBY: _("Stop this game, and go back to the lobby?"),
        c.Afterwards.CLOSE: _("Stop this game, and close the table?"),
    }[vote.then]
    count = _(
        "For it: {agreed} of the {needed} needed.",
        agreed=len(stopping.in_favour(table)),
        needed=stopping.votes_needed(table),
    )
    answers = [
        Choice(_("Agree to stop"), c.AnswerStop(vote.then, True), Tone.DANGER),
        Choice(_("Play on"), c.AnswerStop(vote.then, False)),
    ]
    return f"⏹️ {question}\n-# {count}", Buttons(answers)


def _result(table: Table) -> Screen:
    screens, scene = table.game.screens, table.scene(None)
    again = [
        Choice(_("Rematch"), c.Rematch(), Tone.MAIN),
        Choice(_("Recap"), ShowRecap(table.match_id)),
        Choice(_("Join"), c.Join()),
        *(
            Choice(offer.label, c.Rematch(offer.option, offer.value))
            for offer in screens.offers(scene)
        ),
    ]
    controls: list[Control] = [Buttons(again), _next_game_menu(table)]
    below = [record_line(table), earned_line(table), nights_score(table)]
    if waiting := [f"**{literal(person.name)}**" for person in table.queue[:5]]:
        below.append(
            ngettext(
                "{names} will be dealt in next.",
                "{names} will be dealt in next.",
                len(waiting),
                names=listed(waiting),
            )
        )
    return framed(table, scene, screens.board(scene), below=below, controls=controls)


def past_result(table: Table) -> Screen:
    """A result as it stays in the channel, once the table has moved on or closed."""
    scene = table.scene(None)
    recap = Buttons([Choice(_("Recap"), ShowRecap(table.match_id))])
    tonight = night_summary(table) if table.phase is Phase.CLOSED else ""
    below = [record_line(table), earned_line(table), tonight]
    return framed(table, scene, table.game.screens.board(scene), below=below, controls=[recap])


def _next_game_menu(table: Table) -> Select:
    games = _games_that_fit(table)
    if len(games) > LINES_A_MENU:
        games[LINES_A_MENU - 1 :] = [Choice(_("All games…"), ShowNextGames())]
    return Select(_("Next game"), games)


class ShowNextGames(Page, frozen=True):
    """For when more games fit the table than its board's menu holds."""

    number: int = 0

    async def show(self, host: Host, call: Call) -> Screen:
        table = await host.find(call)
        if table.phase is not Phase.RESULT:
            raise Refusal(_("The next game has been chosen. `/table show` brings up the board."))
        menu = paged_menu(_("Next game"), _games_that_fit(table), self.number, ShowNextGames)
        return Screen(_("🎲 What shall we play next?"), [], menu)


def _games_that_fit(table: Table) -> list[Choice]:
    people = len(table.sitters) + len(table.queue)
    return [
        Choice(_(game.title), c.NextGame(game.key), note=size_and_length(game, people))
        for game in by_title()
        if game.key not in table.games_off
        if can_play(people, game, table.chosen_language or table.language)
    ]


class ShowSeats(Page, frozen=True):
    """What Join offers someone who has no seat in a running game."""

    async def show(self, host: Host, call: Call) -> Screen:
        table = await host.find(call)
        free = seats.open_seats(table, call.person.id) if table.phase is Phase.PLAYING else []
        takeovers = [Choice(table.chairs[seat].name, c.AskForSeat(seat)) for seat in free]
        if free:
            text = _(
                "You can be dealt in next game, or take over a computer's seat now if the host "
                "agrees."
            )
        else:
            text = _("You can be dealt in next game.")
        next_game = Buttons([Choice(_("Deal me in next game"), c.JoinNextGame(), Tone.GOOD)])
        return Screen(
            _("A game is under way"), [text], [Select(_("Take a seat"), takeovers), next_game]
        )
