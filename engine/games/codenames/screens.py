"""Codenames' board and panel."""

from collections.abc import Sequence
from typing import Any

from engine.games.codenames import pieces as p
from engine.games.codenames import typed
from engine.games.codenames.narration import CodenamesNarrator
from engine.games.codenames.pieces import Owner, Place
from engine.games.codenames.words import EMOJI, ICONS, SPYMASTERS, TEAMS, mark, number_word
from engine.mechanics.clues import shouted
from engine.mechanics.word_list import MOST_LETTERS
from engine.moves import Move, Seat
from engine.roster import waiting_for
from engine.scene import Scene, Screens
from engine.screen import (
    Block,
    Buttons,
    Cell,
    Choice,
    Control,
    Field,
    Form,
    Grid,
    Pick,
    Screen,
    Select,
    Tone,
)
from engine.text import literal
from engine.words import N_, _, ngettext

EARLIER_CLUES = 3


class CodenamesScreens(CodenamesNarrator, Screens[p.Options, p.View]):
    primer = (
        N_("Some of the 25 words are your team's, and only the spymasters can see which."),
        N_("Your spymaster gives one word and a number: “ocean 2” might mean WAVE and SHARK."),
        N_("Point at a word, then confirm it. If it is yours, you may guess again."),
        N_("Any other word ends your turn, and the assassin 💀 loses you the game."),
        N_("The first team to find all its words wins."),
    )
    crib_label = N_("The marks")
    icons = tuple(ICONS.values())

    def board(self, scene: Scene[p.View]) -> Screen:
        view = scene.view
        if scene.outcome:
            return Screen("🕵️ " + _("Codenames · The key"), [_grid(view)])
        controls = _guessing(view, None) if view.clue else []
        blocks: list[Block] = [_grid(view), "" if view.clue else _teams(scene), _situation(scene)]
        return Screen(_title(view), blocks, controls, recent=_news(scene))

    def panel(self, scene: Scene[p.View]) -> Screen:
        view = scene.view
        if scene.outcome:
            return self.board(scene)
        question, controls = _situation(scene), list[Control]()
        if scene.prompt and view.clue:
            controls = _guessing(view, scene.seat)
        elif scene.prompt:
            controls = [Buttons([_clue_form()])]
            question = _("**Your turn** to give a clue.")
            question += "\n-# " + _("You can type it in the DM: “ocean 2”.")
        blocks: list[Block] = [_job(scene), _grid(view), _earlier_clues(scene), question]
        return Screen(_title(view), blocks, controls, recent=_news(scene))

    def crib(self, options: p.Options) -> str:
        lines = {
            Owner.RED: _("**Red's** word."),
            Owner.BLUE: _("**Blue's** word."),
            Owner.BYSTANDER: _("A **bystander**, which ends the turn."),
            Owner.ASSASSIN: _("The **assassin**, which loses the game."),
        }
        limit = _("You may make one more guess than the clue's number. 0 and “any” have no limit.")
        return "\n".join(
            [*(f"{mark(owner)} {line}" for owner, line in lines.items()), f"-# {limit}"]
        )

    def lobby_note(self, options: p.Options) -> str:
        return "-# " + _("Two or three play as one team. Four or more make two.")

    def label(self, field: str, value: Any, scene: Scene[p.View]) -> str:
        return number_word(value) if field == "number" else scene.view.words[value].upper()

    def typed(self, line: str, scene: Scene[p.View]) -> Move:
        return typed.read(line, scene.view, scene.seat)


def _title(view: p.View) -> str:
    score = " ".join(f"{mark(team)}{left}" for team, left in view.left.items())
    return "🕵️ " + _("Codenames · {score} to find", score=score)


def _news(scene: Scene[p.View]) -> int:
    """A fresh clue, or a pointing finger, is all the news."""
    view = scene.view
    if view.pointing or isinstance(scene.events[-1], p.Clued):
        return 0
    return 2 if view.one_team and not view.clue else 1


# The table


def _grid(view: p.View) -> Grid:
    cells = [_cell(view, place) for place in range(p.WORDS)]
    rows = tuple(tuple(cells[at : at + p.SIDE]) for at in range(0, p.WORDS, p.SIDE))
    return Grid(rows, _grid_in_words(view))


def _cell(view: p.View, place: Place) -> Cell:
    word, owner = view.words[place].capitalize(), view.owners[place]
    if owner is None:
        return Cell(word)
    is_found = place in view.found
    # Bystanders are left pale, so that the words which matter stand out in the key.
    ink = ICONS[owner].ink if is_found or owner is not Owner.BYSTANDER else None
    return Cell(word, ink, ICONS[owner].emblem, spent=is_found)


def _grid_in_words(view: p.View) -> str:
    """Five words do not fit a line of a phone, so they are grouped by what is known of them."""
    lines = []
    for owner in (None, *Owner):
        places = [place for place in range(p.WORDS) if view.owners[place] is owner]
        hidden = [_plain(view, place) for place in places if place not in view.found]
        found = [f"~~{_plain(view, place)}~~" for place in places if place in view.found]
        if places:
            lines.append(f"{EMOJI[owner] if owner else '❔'} {' · '.join(hidden + found)}")
    return "\n".join(lines)


def _plain(view: p.View, place: Place) -> str:
    return literal(view.words[place].upper())


def _teams(scene: Scene[p.View]) -> str:
    players = scene.view.players
    return "\n".join(
        f"-# {mark(team)} "
        + _(
            "{spymaster} leads {guessers}",
            spymaster=scene.name(p.spymaster_of(team)),
            guessers=scene.names(guessers),
        )
        for team in TEAMS
        if (guessers := p.guessers_of(team, players))
    )


def _job(scene: Scene[p.View]) -> str:
    team = p.team_of(scene.seat, scene.view.players)
    if p.is_spymaster(scene.seat, scene.view.players):
        return f"{mark(team)} " + _("**{job}**, with the key", job=_(SPYMASTERS[team]))
    return f"{mark(team)} " + _("You guess for **{team}**.", team=_(TEAMS[team]))


def _earlier_clues(scene: Scene[p.View]) -> str:
    team = p.team_of(scene.seat, scene.view.players)
    clues = [event for event in scene.events if isinstance(event, p.Clued) and event.team is team]
    if scene.view.clue and scene.view.team is team:
        clues.pop()
    said = " · ".join(map(_clue, clues[-EARLIER_CLUES:]))
    return said and "-# " + _("Earlier: {clues}", clues=said)


def _clue(clue: p.Clued) -> str:
    return f"{shouted(clue.word)} {number_word(clue.number)}"


# What is being decided


def _situation(scene: Scene[p.View]) -> str:
    view = scene.view
    if view.clue is None:
        thinking = _("{name} is thinking of a clue.", name=scene.name(p.spymaster_of(view.team)))
        return f"{mark(view.team)} {thinking}"
    limit = _("no limit")
    if view.clue.number > 0:
        left = view.clue.number + 1 - view.guesses
        limit = ngettext("{count} guess left", "{count} guesses left", left)
    lines = [f"{mark(view.team)} {_clue(view.clue)} · {limit}"]
    if not view.pointing:
        lines.append(waiting_for(view.guessers, scene))
    for place in _pointed_at(view):
        names = scene.names(seat for seat, at in view.pointing.items() if at == place)
        lines.append(f"👉 {_plain(view, place)} · {names}")
    return "\n".join(lines)


def _pointed_at(view: p.View) -> Sequence[Place]:
    return list(dict.fromkeys(view.pointing.values()))


def _guessing(view: p.View, seat: Seat | None) -> list[Control]:
    mine = None if seat is None else view.pointing.get(seat)
    places = sorted((at for at in view.showing if at != mine), key=view.words.__getitem__)
    words = [Choice(view.words[place].upper(), p.Point(place)) for place in places]
    buttons = [
        Choice(_("Guess {word}", word=view.words[place].upper()), p.Guess(place), Tone.GOOD)
        for place in _pointed_at(view)
    ]
    buttons += [Choice(_("End the turn"), p.Pass())] * bool(view.guesses)
    return [Select(_("Point at a word"), words), Buttons(buttons)]


def _clue_form() -> Form:
    numbers = [Pick(number_word(number), number) for number in p.NUMBERS]
    fields = [
        Field("word", _("One word"), max_length=MOST_LETTERS),
        Field("number", _("How many words does it point to?"), numbers),
    ]
    return Form(_("Give a clue"), p.Clue(), fields, Tone.MAIN)
