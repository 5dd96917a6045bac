"""Password's board and panel."""

from engine.cards import Emblem, Ink
from engine.games.password import pieces as p
from engine.games.password.narration import PasswordNarrator
from engine.icons import Icon, pictured
from engine.mechanics.clues import LONGEST_TYPED, shouted
from engine.moves import Move
from engine.scene import Scene, Screens
from engine.screen import Buttons, Choice, Field, Form, Screen, Tone
from engine.text import literal
from engine.words import N_, _, ngettext, pgettext

ICONS = Icon(Emblem.TRIANGLE, Ink.RED), Icon(Emblem.CIRCLE, Ink.BLUE)
EMOJI = "🔺", "🔵"
GIVER = "🔑"


class PasswordScreens(PasswordNarrator, Screens[p.Options, p.View]):
    primer = (
        N_("One player on each team 🔑 is shown the same secret word."),
        N_("They take turns to give a one-word clue, and their team has one guess."),
        N_("Listen to the other team's clues too: they are for the same word."),
        N_("The word is worth 10, and one less after each miss. Six misses drop it."),
        N_("The first team to 25 wins. Three players are one team, and play ten words."),
    )
    icons = ICONS

    def board(self, scene: Scene[p.View]) -> Screen:
        view = scene.view
        if scene.outcome:
            return Screen("🔑 " + _("Password · The end"), [] if view.one_team else [_teams(scene)])
        blocks = [_teams(scene), _attempts(view), _situation(scene)]
        controls = [Buttons([_guess_form()])] if view.clue else []
        return Screen(_title(view), blocks, controls, recent=_news(scene))

    def panel(self, scene: Scene[p.View]) -> Screen:
        view = scene.view
        if scene.outcome:
            return self.board(scene)
        secret = view.password and "🔒 " + _("The password is {word}.", word=shouted(view.password))
        question, choices = _situation(scene), list[Choice | Form]()
        if scene.prompt:
            choices = [
                _guess_form() if view.clue else _clue_form(),
                Choice(pgettext("give up on this word", "Pass"), p.Pass()),
            ]
            question = _question(view) + "\n-# " + _("Or just type it in the DM.")
        blocks = [secret, _teams(scene), _attempts(view), question]
        return Screen(_title(view), blocks, [Buttons(choices)], recent=_news(scene))

    def typed(self, line: str, scene: Scene[p.View]) -> Move:
        return p.Guess(line) if scene.view.clue else p.Clue(line)


def _title(view: p.View) -> str:
    if view.one_team:
        most = p.WORDS_FOR_ONE_TEAM
        return "🔑 " + _("Password · Word {number} of {most}", number=view.number, most=most)
    return "🔑 " + _("Password · First to {points}", points=p.POINTS_TO_WIN)


def _news(scene: Scene[p.View]) -> int:
    """The list of clues tells a miss, and how the last word ended is told until it has a line."""
    view = scene.view
    return int(not view.attempts or not (view.clue or view.attempts[-1].guess))


def _mark(team: p.Team) -> str:
    return pictured([ICONS[team]], EMOJI[team])


def _teams(scene: Scene[p.View]) -> str:
    view, lines = scene.view, []
    for team, score in enumerate(view.scores):
        names = (
            GIVER * (seat in view.givers and not scene.outcome) + scene.name(seat)
            for seat in p.members(team, view.players)
        )
        lines.append(f"{_mark(team)} **{score}** · {', '.join(names)}")
    return "\n".join(lines)


def _attempts(view: p.View) -> str:
    return "\n".join(
        f"{_mark(tried.team)} {shouted(tried.clue)} → "
        + (f"~~{literal(tried.guess.upper())}~~" if tried.guess else "…")
        for tried in view.attempts
        if tried.clue
    )


def _worth(view: p.View) -> str:
    return ngettext("for {count} point", "for {count} points", view.worth)


def _situation(scene: Scene[p.View]) -> str:
    view = scene.view
    if view.clue:
        asked = _("{names} to guess.", names=scene.names(view.guessers))
        return f"{_mark(view.team)} {shouted(view.clue)} · {_worth(view)}\n{asked}"
    thinking = ngettext(
        "{name} gives a clue, for {count} point.",
        "{name} gives a clue, for {count} points.",
        view.worth,
        name=scene.name(view.givers[view.team]),
    )
    return f"{_mark(view.team)} {thinking}"


def _question(view: p.View) -> str:
    if view.clue:
        return f"💬 {shouted(view.clue)} · {_worth(view)}\n" + _("**What is the password?**")
    return ngettext(
        "**Your clue:** one word, for {count} point.",
        "**Your clue:** one word, for {count} points.",
        view.worth,
    )


def _clue_form() -> Form:
    question = Field("word", _("One word"), max_length=LONGEST_TYPED)
    return Form(_("Give a clue"), p.Clue(), [question], Tone.MAIN)


def _guess_form() -> Form:
    question = Field("word", _("What is the password?"), max_length=LONGEST_TYPED)
    return Form(pgettext("verb", "Guess"), p.Guess(), [question], Tone.MAIN)
