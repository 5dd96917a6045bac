"""Talk that only a circle hears. It is kept until the game ends, and never in the recap."""

from bot.host.table import Phase, Table, Whisper
from engine.events import Circle
from engine.keys import as_key
from engine.moves import Refusal
from engine.text import literal, one_line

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
        raise Refusal("You have nobody to whisper to just now.")
    text = one_line(text)
    if not text:
        raise Refusal("A whisper is text, and that had none.")
    if len(text) > LONGEST_WHISPER:
        raise Refusal(
            f"That was not sent: it has {len(text)} characters, and the most is {LONGEST_WHISPER}."
        )
    chair = table.chairs[seat]
    meant_for, chair.circle = as_key(form_for or chair.circle), circle.key
    if meant_for not in ("", circle.key):
        warning = f"That was not sent. Only these hear you now: {circle.title}."
        table.message(f"{warning} Send it again if it was for them.", to=(user_id,))
        return
    line = f"💬 {chair.bold_name}: {literal(text)}"
    heard = [said for said in table.whispers if seat in said.seats]
    if len(heard) >= WHISPERS_KEPT:
        table.whispers.remove(heard[0])
    table.whispers.append(Whisper(circle.seats, line))
    hearers = (person for s, person in table.sitters.items() if s in circle.seats)
    # What is typed in a form is not in the speaker's DM, unless it is sent there too.
    to = tuple(person.id for person in hearers if form_for or person.id != user_id)
    table.message(f"-# {circle.title} · <#{table.channel_id}>\n{line}", to=to)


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
        reminder = (
            f"🤫 You are out of the game in <#{table.channel_id}>, so please keep quiet there."
        )
        if circle := circle_of(table, user_id):
            reminder += f" Write here instead, and only these will hear: {circle.title}."
        table.message(reminder, to=(user_id,))
