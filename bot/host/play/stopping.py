"""Stopping a game before its end: who agrees to it, and what is left afterwards."""

import logging
from contextlib import suppress
from dataclasses import replace

from bot.host.calls import Call
from bot.host.commands import Afterwards, AnswerStop, Stop
from bot.host.notices import Part
from bot.host.play.moves import LONGEST_NARRATION, Dealer
from bot.host.seating import lobby, seats
from bot.host.table import Phase, StoppedGame, StopVote, Table
from engine.icons import resolved
from engine.match import Match
from engine.moves import Refusal, Seat
from engine.phrases import phrase
from engine.scene import Names
from engine.text import labelled, literal
from engine.words import _

log = logging.getLogger(__name__)


def request(table: Table, call: Call, stop: Stop, dealer: Dealer, now: float) -> str | None:
    """The host wants to stop. Where a loss could be escaped that way, the table is asked."""
    if stop.match_id != table.match_id:
        raise Refusal(_("The table has moved on since you asked. Use `/table end` again."))
    if table.phase is not Phase.PLAYING and stop.then is Afterwards.CLOSE:
        table.close(phrase("The host closed this table."))
        return _("The table is closed.")
    table.require_game()
    seat, asked_before = table.seat_of(call.person.id), table.stop_vote
    if asked_before is None or asked_before.then is not stop.then:
        table.stop_vote = StopVote(stop.then)
    assert table.stop_vote
    if seat is not None:
        table.stop_vote.answers[seat] = True
    if stop.at_once or not needs_agreement(table, call.person.id):
        _stop(table, call, dealer, now)
        return _("The game is stopped.")
    if asked_before is None:
        others = [person for person in table.sitters.values() if person.id != call.person.id]
        asking = phrase(
            "{players}: **{name}** would like to stop this game. Answer on the board.",
            players=" ".join(person.mention for person in others) or table.host.mention,
            name=literal(call.person.name),
        )
        table.announce("⏹️ ", asking, pings=tuple(person.id for person in others))
    return None


def answer(table: Table, call: Call, reply: AnswerStop, dealer: Dealer, now: float) -> None:
    vote, seat = table.stop_vote, table.seat_of(call.person.id)
    if vote is None or reply.then is not vote.then:
        raise Refusal(_("That request has been answered."))
    if seat is None or seat not in table.sitters:
        raise Refusal(_("That is for the players to choose."))
    vote.answers[seat] = reply.agrees
    open_to_it = [other for other in table.sitters if vote.answers.get(other, True)]
    if len(in_favour(table)) >= votes_needed(table):
        _stop(table, call, dealer, now)
    elif len(open_to_it) < votes_needed(table):
        table.stop_vote = None
        table.announce("▶️ ", phrase("The table has chosen to play on."))


def needs_agreement(table: Table, user_id: int) -> bool:
    """Whether it would be held against anyone, if this person stopped the game now."""
    agreed = {*in_favour(table), table.seat_of(user_id)} & table.sitters.keys()
    return table.game.rated and len(agreed) < votes_needed(table)


def in_favour(table: Table) -> list[Seat]:
    answers = table.stop_vote.answers if table.stop_vote else {}
    return [seat for seat in table.sitters if answers.get(seat)]


def votes_needed(table: Table) -> int:
    """Those kicked from this game still count, or a host could kick their way to a majority."""
    people = len(table.sitters) + len(table.seen.keys() & set(table.kicked))
    return people // 2 + 1 if people else 0


def secrets(match: Match, who: Names) -> list[str]:
    """A line for each seat that was hiding anything."""
    lines = []
    for seat in match.seats:
        scene = replace(match.scene(seat, who.labels), view=match.state.view_when_stopped(seat))
        if secret := match.game.screens.secret(scene):
            lines.append(labelled(who.name(seat), secret))
    return lines


def _stop(table: Table, call: Call, dealer: Dealer, now: float) -> None:
    assert table.stop_vote
    then, seat = table.stop_vote.then, table.seat_of(call.person.id)
    if needs_agreement(table, call.person.id):
        walked_out = [s for s, chair in enumerate(table.chairs) if chair.away or s == seat]
    else:
        walked_out = []
    if len(in_favour(table)) >= max(2, votes_needed(table)):
        _announce(table, phrase("The table has agreed to stop the game."))
    else:
        _announce(table, phrase("**{name}** has stopped the game.", name=literal(call.person.name)))
    table.stopped = StoppedGame(table.match_id, tuple(walked_out))
    table.games_stopped += 1
    if seat is not None:
        table.chairs[seat].away = False
    seats.after_game(table)
    lobby.reopen(table, table.game)
    if then is Afterwards.CLOSE:
        table.close(phrase("The host closed this table."))
    elif then is Afterwards.DEAL:
        with suppress(Refusal):  # The lobby says what it lacks, or else Start does.
            dealer.deal(table, call, now)


def _announce(table: Table, headline: Part) -> None:
    """With every secret, in as few messages as will hold them. The last offers the recap."""
    try:
        told = table.in_each_language(lambda: secrets(table.running, table.scene(None)))
    except Exception:
        # A bug in the game may be why it is being stopped, and must not prevent that.
        log.exception("Table %x: its secrets cannot be shown", table.id)
        told = {}
    parts: list[Part] = ["⏹️ ", headline]
    endings = dict.fromkeys(told, "")
    for lines in zip(*told.values(), strict=True):
        longer = {code: f"{endings[code]}\n{line}" for code, line in zip(told, lines, strict=True)}
        if any(len(resolved(text)) > LONGEST_NARRATION for text in longer.values()):
            table.announce(*parts, endings=endings)
            parts, longer = [], {code: text[len(endings[code]) :] for code, text in longer.items()}
        endings = longer
    table.announce(*parts, recap=table.match_id, endings=endings)
