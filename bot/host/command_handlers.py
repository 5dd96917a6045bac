"""What each command does to a table."""

import secrets

from bot.host import commands as c
from bot.host import pauses
from bot.host.calls import Call, Person
from bot.host.play import stopping, whispers
from bot.host.play.moves import BRIEF_GAME_MINUTES, Dealer
from bot.host.seating import late_seats, lobby, seats, teams, word_lists
from bot.host.seating.rule_groups import find_group
from bot.host.table import Phase, Table
from engine.chance import Chance
from engine.game import AnyGame
from engine.games import find
from engine.moves import Refusal
from engine.phrases import phrase
from engine.text import literal
from engine.words import _


def obey(table: Table, call: Call, command: c.Command, dealer: Dealer, now: float) -> str | None:
    """Returns a private word for the caller, where the board does not say it all."""
    person = call.person
    if command.for_host:
        require_host(table, call)
    match command:
        case c.Join() | c.JoinNextGame() if late_seats.is_open_to(table, person):
            return late_seats.join(table, person)
        case c.Join():
            return seats.join(table, person, now)
        case c.JoinNextGame():
            return seats.join_next_game(table, person)
        case c.AskForSeat(seat):
            return seats.ask_for(table, person, seat, now)
        case c.Leave():
            return seats.leave(table, person, now)
        case c.Kick(name):
            return seats.kick(table, name, now)
        case c.Say(circle, text):
            whispers.whisper(table, person.id, text, form_for=circle)
        case c.Start():
            dealer.deal(table, call, now)
        case c.Rematch():
            _rematch(table, call, command, dealer, now)
        case c.NextGame(key):
            play_again(table, call, find(key))
        case c.AddComputer() | c.Setting() | c.ChooseTeam() | c.ShuffleTeams():
            _arrange(table, call, command)
        case c.End():
            close = c.Stop(table.match_id, c.Afterwards.CLOSE, at_once=True)
            return stopping.request(table, call, close, dealer, now)
        case c.Stop():
            return stopping.request(table, call, command, dealer, now)
        case c.AnswerStop():
            stopping.answer(table, call, command, dealer, now)
        case _:
            _moderate(table, command, now)
    return None


def is_host(table: Table, call: Call) -> bool:
    return call.person.id == table.host.id or (
        call.manages_server and call.guild_id == table.guild_id
    )


def require_host(table: Table, call: Call) -> None:
    if not is_host(table, call):
        host = literal(table.host.name)
        raise Refusal(
            _("Only the host, **{host}**, or someone with Manage Server can do that.", host=host)
        )


def require_lobby_host(table: Table, call: Call) -> None:
    require_host(table, call)
    lobby.require_lobby(table)


def play_again(table: Table, call: Call, game: AnyGame) -> None:
    if table.phase is not Phase.RESULT:
        raise Refusal(_("The next game has been chosen. `/table show` brings up the board."))
    if call.person.id not in table.company and not is_host(table, call):
        raise Refusal(_("That is for the players to choose. Press **Join** to be one of them."))
    if (seat := table.seat_of(call.person.id)) is not None:
        table.chairs[seat].away = False
    host_played = table.host.id in table.seen
    lobby.reopen(table, game)
    if host_played and table.seat_of(table.host.id) is None:
        table.host = call.person


def _rematch(table: Table, call: Call, rematch: c.Rematch, dealer: Dealer, now: float) -> None:
    play_again(table, call, table.game)
    if rematch.option:
        lobby.set_rule(table, rematch.option, rematch.value)
    if table.game.minutes <= BRIEF_GAME_MINUTES and not lobby.obstacle(table):
        dealer.deal(table, call, now)


def _arrange(table: Table, call: Call, command: c.Command) -> None:
    lobby.require_lobby(table)
    match command:
        case c.AddComputer():
            lobby.set_computers(table, lobby.computers(table) + 1)
        case c.SetTable(pace, computers, level):
            lobby.set_up(table, pace, computers, level)
        case c.SetComputers(count):
            lobby.set_computers(table, count)
        case c.SetPace(pace):
            table.pace = pace
        case c.SetLevel(level):
            table.level = level
        case c.SetVoice(channels):
            lobby.set_voice(table, channels, call.place)
        case c.ChooseTeam(position):
            teams.choose(table, call.person.id, position)
        case c.ShuffleTeams():
            teams.shuffle(table, Chance(secrets.token_hex()))
        case c.SitOut():
            if (seat := table.seat_of(call.person.id)) is not None:
                del table.chairs[seat]
        case _:
            _change_rules(table, command)


def _change_rules(table: Table, command: c.Command) -> None:
    match command:
        case c.SetRules(group, values):
            table.chosen |= find_group(table.game, group).read(values)
        case c.PickRules(game, values):
            lobby.pick_rules(table, game, values)
        case c.UsePreset(game, key):
            lobby.use_preset(table, game, key)
        case c.SetRule(name, value):
            lobby.set_rule(table, name, value)
        case c.PasteWords(text):
            word_lists.paste(table, text)
        case c.SetWordsLanguage(language):
            lobby.set_words_language(table, language)
        case c.DropWords():
            table.own_words = ()


def _moderate(table: Table, command: c.Command, now: float) -> None:
    match command:
        case c.AnswerRequest(user_id, approved):
            seats.answer_request(table, user_id, approved, now)
        case c.Pause():
            pauses.pause(table, pauses.BY_THE_HOST, now)
        case c.Resume():
            pauses.resume(table, now)
        case c.Extend(minutes):
            pauses.extend(table, minutes, now)
        case c.Skip():
            pauses.skip(table, now)
        case c.MakeHost(user_id, name) if user_id == table.host.id:
            raise Refusal(_("{name} is the host already.", name=f"**{literal(name)}**"))
        case c.MakeHost(user_id, name):
            seats.make_host(table, Person(user_id, name), now)
            table.announce(
                phrase("{name} is now the host.", name=table.host.mention), pings=(user_id,)
            )
        case _:
            raise Refusal(_("That control no longer works. `/table show` brings up the board."))
