"""Before the deal: who sits, and under which house rules."""

from bot.host.calls import Call, Person, Place
from bot.host.seating import word_lists
from bot.host.seating.names import computer_name, seat_name
from bot.host.seating.rule_groups import StaleSettings
from bot.host.table import Chair, Phase, Table
from engine.clocks import Pace
from engine.computer import Level
from engine.events import Venue
from engine.game import AnyGame
from engine.moves import Refusal
from engine.options import find_preset, resolve, span
from engine.text import listed
from engine.words import _, ngettext

MOST_IN_A_LOBBY = 60
ROOM_PERMISSIONS = ("create_private_threads", "send_messages_in_threads", "manage_threads")
VOICE_PERMISSIONS = ("connect", "move_members")


def check_channel(call: Call) -> None:
    if call.guild_id is None or call.place is None:
        raise Refusal(_("Games are played in a server. Use `/play` in one of its channels."))
    sending = "send_messages_in_threads" if call.parent_id else "send_messages"
    require(call.place, "view_channel", sending)


def require_lobby(table: Table) -> None:
    if table.phase is not Phase.LOBBY:
        raise Refusal(_("That lobby has closed. `/table show` brings up the board."))


def sit(table: Table, person: Person) -> None:
    if table.seat_of(person.id) is not None:
        raise Refusal(_("You already have a seat."))
    if len(table.sitters) >= MOST_IN_A_LOBBY:
        raise Refusal(
            _("This lobby is full, at {most}. Open another in a new channel.", most=MOST_IN_A_LOBBY)
        )
    table.chairs.append(Chair(seat_name(person.name, table.names), person))
    if table.awaits_host:
        table.host, table.awaits_host = person, False
    _make_room(table)


def set_computers(table: Table, count: int) -> None:
    game = table.game
    if count and not game.computers:
        raise Refusal(_("{game} has no computer players.", game=_(game.title)))
    if count and not table.computer_players:
        raise Refusal(_no_computers(table))
    if count < 0 or (count and len(table.sitters) + count > most_seats(table)):
        raise Refusal(
            _(
                "The table is full: {game} takes {seats} players.",
                game=_(game.title),
                seats=span(game.seats_for(table.options)),
            )
        )
    table.chairs = [chair for chair in table.chairs if chair.owner]
    for _seat in range(count):
        table.chairs.append(Chair(computer_name(table.names)))


def _no_computers(table: Table) -> str:
    advice = _("Choose the language of the words in **Settings**.")
    return f"{word_lists.where_computers_play(table.game)} {advice}"


def set_words_language(table: Table, language: str) -> None:
    """Computers that cannot play in it leave."""
    if language not in table.game.languages:
        raise StaleSettings
    table.chosen_language = language
    _make_room(table)


def most_seats(table: Table) -> int:
    return table.game.seats_for(table.options)[-1]


def computers(table: Table) -> int:
    return len(table.chairs) - len(table.sitters)


def room_for_computers(table: Table) -> int:
    return max(0, most_seats(table) - len(table.sitters)) if table.computer_players else 0


def _make_room(table: Table) -> None:
    """Computers give way to people."""
    set_computers(table, min(computers(table), room_for_computers(table)))


def set_rule(table: Table, name: str, value: str) -> None:
    resolve(table.game.options, {name: value})
    table.chosen[name] = value


def pick_rules(table: Table, game_key: str, answers: tuple[str, ...]) -> None:
    if game_key != table.game_key:
        raise StaleSettings
    for name, value in table.game.screens.picked(answers).items():
        set_rule(table, name, value)


def use_preset(table: Table, game_key: str, key: str) -> None:
    if game_key != table.game_key:
        raise StaleSettings
    table.chosen |= find_preset(table.game.presets, key).rules


def set_up(table: Table, pace: Pace | None, count: int | None, level: Level | None) -> None:
    if count is not None and count != computers(table):
        if count and table.game.computers and not table.computer_players:
            raise Refusal(_no_computers(table))
        most = room_for_computers(table)
        if not 0 <= count <= most:
            raise Refusal(
                ngettext(
                    "This table has room for {count} computer player, so nothing was changed.",
                    "This table has room for {count} computer players, so nothing was changed.",
                    most,
                )
            )
        set_computers(table, count)
    table.pace, table.level = pace or table.pace, level or table.level


def set_voice(table: Table, channels: tuple[int, ...], place: Place | None) -> None:
    known = place.voice_channels() if place else {}
    if len(set(channels)) != 2 or not all(channel in known for channel in channels):
        raise Refusal(_("Choose two of this server's voice channels."))
    table.voice_channels = channels


def reopen(table: Table, game: AnyGame) -> None:
    """The next lobby, with the same people and those who were waiting."""
    word_lists.remember_used(table)
    people = [*table.sitters.values(), *table.queue]
    computer_count = sum(chair.owner is None for chair in table.chairs)
    chosen = {chair.owner.id: chair.position for chair in table.chairs if chair.owner}
    if game.key != table.game_key:
        table.game_key, table.chosen, chosen = game.key, {}, {}
        computer_count = min(computer_count, max(0, game.seats[0] - len(people), 4 - len(people)))
    table.phase, table.match, table.match_id = Phase.LOBBY, None, 0
    table.chairs, table.queue, table.requests, table.seen = [], [], [], {}
    table.earned = []
    for person in people:
        name = seat_name(person.name, table.names)
        table.chairs.append(Chair(name, person, position=chosen.get(person.id, "")))
    table.chairs += [Chair("")] * computer_count
    _make_room(table)


def obstacle(table: Table) -> str | None:
    """What the lobby itself must change before it can start."""
    game, seated = table.game, len(table.chairs)
    if seated < game.seats[0]:
        can_add = table.computer_players
        how = _("Press **Join**, or add computers.") if can_add else _("Press **Join**.")
        return (
            ngettext(
                "{game} needs {count} more player.",
                "{game} needs {count} more players.",
                game.seats[0] - seated,
                game=_(game.title),
            )
            + f" {how}"
        )
    if not table.sitters:
        return _("At least one person must play. Press **Join**.")
    if computers(table) and not table.computer_players:
        return _no_computers(table)  # The channel's language has changed since they sat.
    if table.venue is Venue.VOICE and not table.voice_channels:
        return _("Choose two voice channels in **Settings**.")
    return game.misfit(seated, table.options) or word_lists.obstacle(table)


def check_rooms(table: Table, place: Place | None) -> None:
    if table.venue is Venue.PANELS:
        return
    instead = _("Or choose rooms without threads in **Settings**.")
    if place is None or not place.hosts_threads:
        raise Refusal(
            _("Rooms are private threads, so start this game in an ordinary text channel.")
            + f" {instead}"
        )
    voice = VOICE_PERMISSIONS if table.venue is Venue.VOICE else ()
    require(place, *ROOM_PERMISSIONS, *voice, instead=instead)
    require_thread_users(table, instead)


def require_thread_users(table: Table, instead: str) -> None:
    shut_out = [c.bold_name for c in table.chairs if c.owner and not c.owner.can_use_threads]
    if shut_out:
        raise Refusal(
            _(
                "{names} cannot write in threads here. Give them **Send Messages in "
                "Threads**, and have them leave and join again.",
                names=listed(shut_out[:5]),
            )
            + f" {instead}"
        )


def pace_of(table: Table) -> Pace:
    return Pace.NORMAL if table.game.timed else table.pace


def require(place: Place, *permissions: str, instead: str = "") -> None:
    if lacking := place.lacking(*permissions):
        names = listed(f"**{name}**" for name in lacking)
        fix = _("Someone with Manage Roles can allow it under Edit Channel → Permissions.")
        need = _("I need {permissions} in this channel.", permissions=names)
        raise Refusal(f"{need} {fix} {instead}".rstrip())
