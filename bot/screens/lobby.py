"""The lobby's board, and its settings."""

from collections.abc import Callable, Iterable, Mapping

from bot.host import command_handlers
from bot.host import commands as c
from bot.host.calls import Call, Place
from bot.host.host import Host
from bot.host.seating import lobby
from bot.host.splitting import tables_needed
from bot.host.table import Table
from bot.screens.pages import Page
from bot.screens.reference import size_and_length
from bot.screens.scores import nights_score
from engine.clocks import Pace
from engine.computer import Level
from engine.events import Venue
from engine.game import AnyGame
from engine.moves import Action
from engine.options import HouseRule, house_rules
from engine.screen import Buttons, Checklist, Choice, Control, Pick, Screen, Select, Tone
from engine.text import listed, literal, shortened

PACES = {
    Pace.QUICK: "Half the time for each decision",
    Pace.NORMAL: "For friends in a call",
    Pace.RELAXED: "Three times as long",
    Pace.DAYS: "24 hours for each decision",
}
CONSENT = "-# Joining lets me DM you your secrets. If your DMs are closed, use **My hand**."
LEVELS = {Level.EASY: "They play simply", Level.SMART: "They count cards, and they bluff"}


def lobby_board(table: Table) -> Screen:
    game = table.game
    players = ", ".join(chair.bold_name for chair in table.chairs) or "nobody yet"
    blocks = [
        f"{game.tagline}\n-# {size_and_length(game)}",
        f"**Players ({len(table.chairs)}):** {players}",
        nights_score(table),
        _thread_warning(table),
        lobby.obstacle(table) or f"Ready when **{literal(table.host.name)}** presses **Start**.",
        f"-# {' · '.join(_summary(table))}",
    ]
    start = Choice("Start", c.Start(), Tone.MAIN)
    everyone = [Choice("Join", c.Join(), Tone.GOOD), Choice("Leave", c.Leave()), start]
    hosts = [Choice("Settings", ShowSettings())]
    if (tables := tables_needed(table)) > 1:
        hosts.insert(0, Choice(f"Split into {tables} tables", c.Split(), Tone.GOOD))
    elif game.computers:
        hosts.insert(0, Choice("Add computer", c.AddComputer()))
    return Screen(
        f"🎲 {game.title}", blocks, [Buttons(everyone), Buttons(hosts)], small_print=CONSENT
    )


def _summary(table: Table) -> Iterable[str]:
    yield f"Host: {literal(table.host.name)}"
    if not table.game.timed:
        yield f"Pace: {table.pace}"
    if lobby.computers(table):
        yield f"Computers: {table.level}"
    for rule in house_rules(table.game.options).values():
        if (value := table.chosen.get(rule.name, rule.default)) != rule.default:
            yield f"{rule.title}: {value}"


def _thread_warning(table: Table) -> str:
    overseers = [c.bold_name for c in table.chairs if c.owner and c.owner.sees_all_threads]
    if table.venue is Venue.PANELS or not overseers:
        return ""
    who = listed(overseers if len(overseers) <= 5 else [*overseers[:4], "others"])
    return f"⚠️ {who} can see every private thread, so both rooms. No peeking."


class ShowSettings(Page, frozen=True):
    async def show(self, host: Host, call: Call) -> Screen:
        table = await host.find(call)
        command_handlers.require_host(table, call)
        lobby.require_lobby(table)
        game, rules = table.game, house_rules(table.game.options).values()
        controls: list[Control] = [rule_menu(rule, table.chosen, c.SetRule) for rule in rules]
        if table.venue is Venue.VOICE and call.place:
            controls.append(_voice_menu(table, call.place))
        if not game.timed:
            paces = [Choice(f"Pace: {p}", c.SetPace(p), note=note) for p, note in PACES.items()]
            controls.append(Select(f"Pace: {table.pace}", paces))
        if game.computers:
            controls += _computer_menus(table)
        if table.seat_of(call.person.id) is not None:
            controls.append(Buttons([Choice("Host without playing", c.SitOut())]))
        blocks = [rules_explained(game), lobby.obstacle(table) or ""]
        return Screen(f"⚙️ {game.title}", blocks, controls)


def rules_explained(game: AnyGame) -> str:
    rules = house_rules(game.options).values()
    return "\n".join(f"**{rule.title}:** {rule.description}" for rule in rules)


def rule_menu(
    rule: HouseRule, chosen: Mapping[str, str], action: Callable[[str, str], Action]
) -> Select:
    choices = [Choice(f"{rule.title}: {value}", action(rule.name, value)) for value in rule.values]
    return Select(f"{rule.title}: {chosen.get(rule.name, rule.default)}", choices)


def _voice_menu(table: Table, place: Place) -> Control:
    channels = list(place.voice_channels().items())[:25]
    if len(channels) < 2:
        return Buttons([Choice("This server needs two voice channels", None, enabled=False)])
    picks = [Pick(shortened(name, 100), id_, id_ in table.voice_channels) for id_, name in channels]
    return Checklist("Two voice channels", c.SetVoice(), "channels", picks, least=2, most=2)


def _computer_menus(table: Table) -> list[Control]:
    spare = range(max(0, table.game.seats[-1] - len(table.sitters)) + 1)
    counts = [Choice(f"Computer players: {count}", c.SetComputers(count)) for count in spare]
    levels = [Choice(f"Computers: {lv}", c.SetLevel(lv), note=note) for lv, note in LEVELS.items()]
    return [
        Select(f"Computer players: {lobby.computers(table)}", counts),
        Select(f"Computers: {table.level}", levels),
    ]
