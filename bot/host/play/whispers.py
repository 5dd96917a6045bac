"""Talk that only a circle hears. It is kept until the game ends, and never in the recap."""

from bot.host.notices import Part
from bot.host.table import Phase, Table, Whisper
from engine.events import Circle
from engine.keys import as_key
from engine.moves import Refusal
from engine.phrases import Phrase, phrase
from engine.text import literal, one_line
from engine.words import ENGLISH, _, in_language

LONGEST_WHISPER = 300
WHISPERS_KEPT = 12


def circle_of(table: Table, user_id: int) -> Circle | None:
    seat = table.seat_of(user_id)
    if table.phase is not Phase.PLAYING or seat is None or seat not in table.sitters:
        return None
    return table.running.state.circle(seat)


def whisper(table: Table, user_id: int, text: str, *, form_for: str | None = None) -> None:
    circle, seat = circle_of(table, user_id), table.seat_of(user_id)
    if circle is None or seat is None:
        raise Refusal(_("You have nobody to whisper to just now, and no word to give."))
    text = one_line(text)
    if not text:
        raise Refusal(_("A whisper is text, and that had none."))
    if len(text) > LONGEST_WHISPER:
        raise Refusal(
            _(
                "That was not sent: it has {length} characters, and the most is {most}.",
                length=len(text),
                most=LONGEST_WHISPER,
            )
        )
    chair = table.chairs[seat]
    meant_for, chair.circle = as_key(form_for or chair.circle), circle.key
    if meant_for not in ("", circle.key):
        warning = phrase(
            "That was not sent. Only these hear you now: {circle}. "
            "Send it again if it was for them.",
            circle=_title(table, user_id),
        )
        table.message(warning, to=(user_id,))
        return
    line = f"💬 {chair.bold_name}: {literal(text)}"
    heard = [said for said in table.whispers if seat in said.seats]
    if len(heard) >= WHISPERS_KEPT:
        table.whispers.remove(heard[0])
    table.whispers.append(Whisper(circle.seats, line))
    hearers = (person for s, person in table.sitters.items() if s in circle.seats)
    # What is typed in a form is not in the speaker's DM, unless it is sent there too.
    to = tuple(person.id for person in hearers if form_for or person.id != user_id)
    table.message("-# ", _title(table, user_id), f" · <#{table.channel_id}>\n{line}", to=to)


def _title(table: Table, user_id: int) -> Part:
    """Of their circle. In English, which is how the catalogue knows it."""
    with in_language(ENGLISH):
        circle = circle_of(table, user_id)
    return Phrase(circle.title) if circle else ""


def note_circles(table: Table) -> None:
    """So that a line begun for one circle does not go to the next."""
    for seat in table.sitters:
        chair = table.chairs[seat]
        if not chair.circle and (circle := table.running.state.circle(seat)):
            chair.circle = circle.key


def hush(table: Table, user_id: int) -> None:
    seat = table.seat_of(user_id)
    if seat is not None and not table.chairs[seat].hushed:
        table.chairs[seat].hushed = True
        where = f"<#{table.channel_id}>"
        parts: list[Part] = [
            "🤫 ",
            phrase(
                "You are out of the game in {channel}, so please keep quiet there.", channel=where
            ),
        ]
        if circle := _title(table, user_id):
            parts += [
                " ",
                phrase("Write here instead, and only these will hear: {circle}.", circle=circle),
            ]
        table.message(*parts, to=(user_id,))
