"""The lobby's board, and its settings."""

from collections.abc import Iterable, Sequence

from bot.host import command_handlers
from bot.host import commands as c
from bot.host.calls import Call, Place
from bot.host.host import Host
from bot.host.seating import lobby, teams, word_lists
from bot.host.seating.rule_groups import find_group
from bot.host.splitting import tables_needed
from bot.host.table import Table
from bot.screens.guides.game_help import ShowPrimer
from bot.screens.guides.games import size_and_length
from bot.screens.guides.word_languages import languages_at
from bot.screens.pages import LINES_A_MENU, Page
from bot.screens.scores import nights_score
from bot.screens.settings.house_rules import PACES, page_with, rules_page
from bot.screens.settings.saved_rules import ShowRuleSets
from engine.computer import Level
from engine.events import Venue
from engine.options import LEVEL, PACE, Preset, house_rules, in_force, matching_preset, shown
from engine.screen import (
    Buttons,
    Checklist,
    Choice,
    Control,
    Field,
    Form,
    Pick,
    Screen,
    Select,
    Tone,
)
from engine.text import labelled_in_bold, listed, literal, shortened
from engine.words import N_, _, ngettext

LONGEST_ANSWER = 4000
"""The most that a form's field holds."""
MOST_RULES_NAMED, MOST_PRESETS_OFFERED = 12, 2
CONSENT = N_("Joining lets me DM you your secrets. If your DMs are closed, use **My hand**.")
LEVELS = {
    Level.EASY: N_("They play simply"),
    Level.SMART: N_("They count cards, and they bluff"),
    Level.EXPERT: N_("They search for the best play"),
}


def lobby_board(table: Table) -> Screen:
    game = table.game
    players = ", ".join(chair.bold_name for chair in table.chairs) or _("nobody yet")
    blocks = [
        f"{_(game.tagline)}\n-# {size_and_length(game, len(table.chairs), table.options)}",
        _teams(table)
        or _("**Players ({count}):** {names}", count=len(table.chairs), names=players),
        _rules_in_force(table),
        languages_at(table),
        _balance(table),
        nights_score(table),
        game.screens.lobby_note(table.options),
        _thread_warning(table),
        lobby.obstacle(table)
        or _("Ready when **{host}** presses **Start**.", host=literal(table.host.name)),
        f"-# {' · '.join(_summary(table))}",
    ]
    start = Choice(_("Start"), c.Start(), Tone.MAIN)
    everyone = [Choice(_("Join"), c.Join(), Tone.GOOD), Choice(_("Leave"), c.Leave()), start]
    hosts = [Choice(_("Settings"), ShowSettings())]
    edition = game.edition_for(len(table.chairs), table.options)
    learning = [Choice(_("How to play"), ShowPrimer()), *([] if edition else _other_rules(table))]
    if (tables := tables_needed(table)) > 1:
        hosts.insert(
            0,
            Choice(
                ngettext("Split into {count} table", "Split into {count} tables", tables),
                c.Split(),
                Tone.PLAIN if edition else Tone.GOOD,
            ),
        )
    elif table.computer_players:
        hosts.insert(0, Choice(_("Add computer"), c.AddComputer()))
    if edition:
        label = _("Play the {edition} edition", edition=_(edition.title))
        hosts.insert(0, Choice(label, c.UsePreset(game.key, edition.key, on_board=True), Tone.GOOD))
    return Screen(
        f"🎲 {_(game.title)}",
        blocks,
        [Buttons(everyone), _team_menu(table), Buttons(hosts), Buttons(learning)],
        small_print=f"-# {_(CONSENT)}",
    )


def _teams(table: Table) -> str:
    members: dict[str, list[str]] = {}
    for position, chair in teams.line_up(table):
        name = chair.bold_name if chair else _("a free seat")
        members.setdefault(position.title or position.team, []).append(name)
    return "\n".join(
        _("{team}: {names}", team=_(title), names=", ".join(names))
        for title, names in members.items()
    )


def _team_menu(table: Table) -> Select:
    positions = dict.fromkeys(teams.positions(table))
    choices = [Choice(_(each.title or each.team), c.ChooseTeam(each.key)) for each in positions]
    shuffle = [Choice(_("Shuffle the teams"), c.ShuffleTeams())] * bool(choices)
    return Select(_("Choose your team"), [*choices, *shuffle])


def _balance(table: Table) -> str:
    game, players = table.game, len(table.chairs)
    line = (
        "" if game.misfit(players, table.options) else game.screens.balance(players, table.options)
    )
    return line and f"-# ⚖️ {line}"


def _rules_in_force(table: Table) -> str:
    if preset := _preset_of(table):
        return "📜 " + labelled_in_bold(_(preset.title), shortened(_(preset.description), 150))
    return ""


def _other_rules(table: Table) -> list[Choice]:
    """Where there are more than a few, they are in the settings."""
    others = [preset for preset in table.game.presets if preset is not _preset_of(table)]
    return [
        Choice(
            _("Use {preset}", preset=_(preset.title)),
            c.UsePreset(table.game_key, preset.key, on_board=True),
        )
        for preset in others
        if len(others) <= MOST_PRESETS_OFFERED
    ]


def _summary(table: Table) -> Iterable[str]:
    if not table.awaits_host:
        yield _("Host: {name}", name=literal(table.host.name))
    if not table.game.timed:
        yield _("Pace: {pace}", pace=shown(table.pace, PACE))
    if lobby.computers(table):
        yield _("Computers: {level}", level=shown(table.game.nearest_level(table.level), LEVEL))
    if words := word_lists.in_use(table):
        yield _own_words_line(words)
    preset = _preset_of(table)
    changed = [
        _("{setting}: {value}", setting=_(rule.title), value=rule.shown(value))
        for rule in house_rules(table.game.options).values()
        if (value := table.chosen.get(rule.name, rule.default)) != rule.default
        if not (preset and rule.name in preset.rules)
    ]
    yield from changed[:MOST_RULES_NAMED]
    if more := len(changed[MOST_RULES_NAMED:]):
        yield ngettext("{count} more house rule", "{count} more house rules", more)


def _thread_warning(table: Table) -> str:
    overseers = [c.bold_name for c in table.chairs if c.owner and c.owner.sees_all_threads]
    if table.venue is Venue.PANELS or not overseers:
        return ""
    who = listed(overseers if len(overseers) <= 5 else [*overseers[:4], _("others")])
    return "⚠️ " + _("{names} can see every private thread, so both rooms. No peeking.", names=who)


class ShowSettings(Page, frozen=True):
    number: int = 0

    async def show(self, host: Host, call: Call) -> Screen:
        table = await host.find(call)
        command_handlers.require_lobby_host(table, call)
        game = table.game
        rules, forms, turner = rules_page(game, table.chosen, self.number, ShowSettings, c.SetRules)
        controls = [_preset_control(table), Buttons([*_table_form(table), *forms]), turner]
        if picker := game.screens.picker(table.options):
            own = Form(picker.label, c.PickRules(game.key), picker.fields, Tone.MAIN)
            controls.insert(1, Buttons([own, Choice(_("Saved rules"), ShowRuleSets())]))
        if len(game.languages) > 1:
            controls.append(_language_menu(table))
        if word_lists.fewest(table):
            controls.append(_word_buttons(table))
        if table.venue is Venue.VOICE and call.place:
            controls.append(_voice_menu(table, call.place))
        if table.seat_of(call.person.id) is not None:
            controls.append(Buttons([Choice(_("Host without playing"), c.SitOut())]))
        blocks = [
            _preset_lines(table),
            _balance(table),
            _table_lines(table),
            languages_at(table),
            *rules,
            lobby.obstacle(table) or "",
        ]
        return Screen(f"⚙️ {_(game.title)}", blocks, controls)


def settings_with(setting: c.Setting, table: Table) -> ShowSettings:
    """The page of the settings on which this one is changed."""
    if isinstance(setting, c.SetRules):
        return ShowSettings(page_with(find_group(table.game, setting.group)))
    return ShowSettings()


def _preset_of(table: Table) -> Preset | None:
    return matching_preset(table.game.presets, in_force(table.game.options, table.chosen))


def _preset_lines(table: Table) -> str:
    if preset := _preset_of(table):
        line = _("Preset: **{preset}**", preset=_(preset.title))
        return f"{line}\n-# {shortened(_(preset.description), 100)}"
    return _("These house rules match no preset.") if table.game.presets else ""


def _preset_control(table: Table) -> Control:
    current = _preset_of(table)
    choices = [
        Choice(
            _(preset.title),
            c.UsePreset(table.game_key, preset.key),
            Tone.GOOD if preset is current else Tone.PLAIN,
            note=_(preset.description),
        )
        for preset in table.game.presets
    ]
    return Buttons(choices) if len(choices) <= 5 else Select(_("Choose a preset"), choices)


def _table_lines(table: Table) -> str:
    lines = []
    if not table.game.timed:
        lines.append(_("Pace: **{pace}**", pace=shown(table.pace, PACE)))
    if table.computer_players:
        lines.append(_("Computer players: **{number}**", number=lobby.computers(table)))
        lines.append(
            _("Computers: **{level}**", level=shown(table.game.nearest_level(table.level), LEVEL))
        )
    if words := word_lists.in_use(table):
        lines.append(_own_words_line(words))
        lines.append(f"-# {literal(shortened(', '.join(words), 100))}")
    return "\n".join([f"**{_('Table')}**", *lines]) if lines else ""


def _own_words_line(words: Sequence[str]) -> str:
    return ngettext("{count} word of your own", "{count} words of your own", len(words))


def _language_menu(table: Table) -> Select:
    game = table.game
    choices = [
        Choice(
            word_lists.language_names([code]),
            c.SetWordsLanguage(code),
            note=_("No computer players") if game.computers and not game.computers_in(code) else "",
        )
        for code in game.languages
    ]
    return Select(_("Language of the words"), choices)


def _word_buttons(table: Table) -> Buttons:
    so_far = "\n".join(table.own_words)
    question = Field(
        "text",
        _("Your words"),
        max_length=LONGEST_ANSWER,
        note=_("At least {fewest}, with commas or new lines.", fewest=word_lists.fewest(table)),
        typed=so_far[:LONGEST_ANSWER],
        paragraph=True,
    )
    usual = [Choice(_("Use the usual words"), c.DropWords())] if table.own_words else []
    return Buttons([Form(_("Paste your own words"), c.PasteWords(), [question]), *usual])


def _table_form(table: Table) -> list[Form]:
    questions = []
    if not table.game.timed:
        paces = [
            Pick(shown(p, PACE), p, p is table.pace, note=_(note)) for p, note in PACES.items()
        ]
        questions.append(Field("pace", _("Pace"), paces))
    if table.computer_players:
        chosen = table.game.nearest_level(table.level)
        levels = [
            Pick(shown(v, LEVEL), v, v is chosen, note=_(LEVELS[v])) for v in table.computer_players
        ]
        questions += [_how_many_computers(table), Field("level", _("Computers"), levels)]
    # A field that starts as a number is read as one when it is typed.
    blank = c.SetTable(computers=0 if table.computer_players else None)
    return [Form(_("Table"), blank, questions)] if questions else []


def _how_many_computers(table: Table) -> Field:
    label, most, now = (
        _("Computer players"),
        lobby.room_for_computers(table),
        lobby.computers(table),
    )
    if most < LINES_A_MENU:
        return Field("computers", label, [Pick(str(n), n, n == now) for n in range(most + 1)])
    note = _("Choose a number from {least} to {most}.", least=0, most=most)
    return Field("computers", label, note=note, typed=str(now))


def _voice_menu(table: Table, place: Place) -> Control:
    channels = list(place.voice_channels().items())[:25]
    if len(channels) < 2:
        return Buttons([Choice(_("This server needs two voice channels"), None, enabled=False)])
    picks = [Pick(shortened(name, 100), id_, id_ in table.voice_channels) for id_, name in channels]
    return Checklist(_("Two voice channels"), c.SetVoice(), "channels", picks, least=2, most=2)
