"""Forgetting a person, and leaving everyone else's game and results whole."""

from typing import Any

from msgspec.structs import replace

from bot.host import servers
from bot.host.calls import Person
from bot.host.host import Host
from bot.host.notices import Notice
from bot.host.seating import seats
from bot.host.seating.names import seat_name
from bot.host.table import Phase, Table
from bot.host.tables.manager import Gone
from bot.host.tables.unplayable import Unplayable, Unreadable
from bot.store import people, tables
from bot.store.preferences import Preferences
from engine.phrases import Phrase, phrase
from engine.text import literal

ALIAS, SOMEONE = "Player", "someone"
NOBODY = Person(0, ALIAS)


async def erase(host: Host, person: Person) -> None:
    """Plans and tables come first, so that neither can write the person down again afterwards."""
    await host.planner.forget(person.id)
    for table_id in await people.tables_naming(host.database, person.id):
        try:
            async with host.tables.changing(table_id) as table:
                _strike_out(table, person, host.now())
            await host.tables.listener.forget(table, person.id)
        except Gone:
            continue
        except Unplayable as missing:
            # A seat cannot be handed over without the game's rules.
            await host.tables.close_unplayable(missing.table)
        except Unreadable:
            await servers.save(host.database, tables.delete(table_id))
    for part in await people.unlinking(host.database, person.id):
        await servers.save(host.database, part)
    await servers.save(host.database, *people.erase(person.id, ALIAS))
    host.languages.choose(person.id, "")
    host.reports.forget()
    await host.journal.empty()


def _strike_out(table: Table, person: Person, now: float) -> None:
    user_id, names = person.id, {literal(person.name)}
    if table.awaits_host and table.host.id == user_id:  # The lobby waits on for the others.
        table.host = NOBODY
    waiting = [*table.queue, *(request.person for request in table.requests)]
    if user_id in table.member_ids | {other.id for other in waiting}:
        seats.leave(table, person, now)
    seat = table.seen.get(user_id)
    if seat is not None and (table.seat_of(user_id) == seat or not table.chairs[seat].owner):
        chair = table.chairs[seat]
        names.add(literal(chair.name))
        chair.name = seat_name(f"{ALIAS} {seat + 1}", table.names)
        chair.owner, chair.away, chair.preferences = None, False, Preferences()
        if table.phase is Phase.PLAYING:
            table.announce(
                phrase(
                    "A player has left for good. Their seat is now {name}.", name=chair.bold_name
                )
            )
    if table.host.id == user_id:
        table.host = next((chair.owner for chair in table.chairs if chair.owner), NOBODY)
        if table.host is NOBODY:
            table.close(phrase("Everyone has left."))
    if seat is not None and table.phase is Phase.PLAYING:
        table.erased.append(seats.mark(table, user_id))
    # Their opponents are still rated against whoever it was.
    stand_in = min([0, *table.seen]) - 1
    table.seen = {stand_in if id_ == user_id else id_: seat for id_, seat in table.seen.items()}
    if table.opened_by == user_id:
        table.opened_by = 0
    table.kicked = [id_ for id_ in table.kicked if id_ != user_id]
    table.learners = [id_ for id_ in table.learners if id_ != user_id]
    table.scores = [score for score in table.scores if score.user_id != user_id]
    table.played = [game.without(user_id) for game in table.played]
    table.earned = [new for new in table.earned if new.seat != seat]
    table.whispers = [w for w in table.whispers if _without(names, w.line) == w.line]
    table.notices = [_rewritten(n, user_id, names) for n in table.notices if user_id not in n.pings]


def _without(names: set[str], text: str) -> str:
    for name in names:
        text = text.replace(f"**{name}**", f"**{SOMEONE}**")
    return text


def _rewritten(notice: Notice, user_id: int, names: set[str]) -> Notice:
    """Others may still be owed it."""

    def scrubbed(saved: Any) -> Any:
        match saved:
            case str():
                return SOMEONE if literal(saved) in names else _without(names, saved)
            case Phrase():
                return replace(saved, values={k: scrubbed(v) for k, v in saved.values.items()})
            case list() | tuple():
                return type(saved)(map(scrubbed, saved))
        return saved

    story = notice.narration
    return replace(
        notice,
        text=scrubbed(notice.text),
        parts=scrubbed(notice.parts),
        endings={code: scrubbed(text) for code, text in notice.endings.items()},
        narration=story and replace(story, names=scrubbed(story.names)),
        to=notice.to and tuple(id_ for id_ in notice.to if id_ != user_id),
    )
