"""The board and panel of Charades."""

from engine.games.charades import pieces as p
from engine.games.charades.narration import CharadesNarrator
from engine.games.charades.words import ICONS, face, team_mark
from engine.icons import Icon
from engine.mechanics.clues import LONGEST_TYPED, shouted
from engine.moves import Move
from engine.roster import player_line
from engine.scene import Scene, Screens
from engine.screen import Block, Buttons, Cards, Choice, Control, Field, Form, Screen, Select, Tone
from engine.words import N_, _, ngettext, pgettext

MOST_LINES, MOST_LINES_AT_THE_END, TOP_SCORES = 4, 8, 3
MOST_NAME_BUTTONS = 6
ATTEMPTS_SHOWN, CLUES_SHOWN = 3, 8


class CharadesScreens(CharadesNarrator, Screens[p.Options, p.View]):
    primer = (
        N_("Each in turn is sent a secret word, and acts it without a sound."),
        N_("Don't like your word? You have one free **Swap** a turn."),
        N_("Call out your guesses, and the actor presses who got it."),
        N_("Or type them, with **Guess** or in the DM. I tell you if you are close."),
        N_("Guesser and actor each score a point. The most points wins."),
    )
    icons = ICONS

    def lobby_note(self, options: p.Options) -> str:
        if options.medium == "emoji":
            return ""
        return "📷 " + _("**Actors must be seen.** No cameras? Set **Medium** to emoji.")

    def board(self, scene: Scene[p.View]) -> Screen:
        view = scene.view
        if scene.outcome:
            return Screen("🎭 " + _("Charades · The end"), [_scores(scene)])
        blocks = [_scores(scene), _clues(view), _attempts(scene), _situation(scene)]
        controls = [Buttons([_guess_form()])] if view.started else []
        return Screen(_title(view), blocks, controls, recent=_news(view))

    def panel(self, scene: Scene[p.View]) -> Screen:
        view = scene.view
        if scene.outcome:
            return self.board(scene)
        if scene.seat == view.actor:
            return _actors_panel(scene)
        if not scene.prompt:
            blocks = [_scores(scene), _clues(view), _situation(scene)]
            return Screen(_title(view), blocks, recent=_news(view))
        # Others' guesses are left to the board, or each would mean an edit of every panel.
        asked = f"{_situation(scene)}\n-# " + _("Call out a guess, or type it in the DM.")
        blocks = [_scores(scene), _clues(view), _verdict(scene), asked]
        return Screen(_title(view), blocks, [Buttons([_guess_form()])], recent=_news(view))

    def typed(self, line: str, scene: Scene[p.View]) -> Move:
        return p.Send(line) if scene.seat == scene.view.actor else p.Guess(line)


def _title(view: p.View) -> str:
    return "🎭 " + _("Charades · Round {number}/{rounds}", number=view.round, rounds=view.rounds)


def _news(view: p.View) -> int:
    """How the last turn ended is told until this one starts."""
    return int(view.swapped or not view.started)


def _scores(scene: Scene[p.View]) -> str:
    view = scene.view
    seats = range(len(view.scores))
    if view.options.teams:
        return "\n".join(
            f"{team_mark(team)} **{view.scores[team]}** · {scene.names(seats[team::2])}"
            for team in range(len(p.TEAMS))
        )
    if len(seats) <= (MOST_LINES_AT_THE_END if scene.outcome else MOST_LINES):
        order = sorted(seats, key=lambda seat: -view.scores[seat]) if scene.outcome else seats
        return "\n".join(
            player_line(scene, seat, str(view.scores[seat]), turn=view.actor) for seat in order
        )
    # A large table is listed by score, and until the end only its leaders are.
    scores = sorted(set(view.scores), reverse=True)
    return "\n".join(
        ngettext(
            "{count} point: {names}",
            "{count} points: {names}",
            score,
            names=scene.names(seat for seat in seats if view.scores[seat] == score),
        )
        for score in (scores if scene.outcome else filter(None, scores[:TOP_SCORES]))
    )


def _clues(view: p.View) -> str:
    return f"## {' '.join(view.emoji[-CLUES_SHOWN:])}" if view.emoji else ""


def _attempts(scene: Scene[p.View]) -> str:
    return "\n".join(
        f"-# {'🔥' if tried.close else '❌'} {shouted(tried.word)} · {scene.name(tried.seat)}"
        for tried in scene.view.attempts[-ATTEMPTS_SHOWN:]
    )


def _verdict(scene: Scene[p.View]) -> str:
    own = [tried for tried in scene.view.attempts if tried.seat == scene.seat]
    if not own:
        return ""
    if own[-1].close:
        return "🔥 " + _("{word} is close!", word=shouted(own[-1].word))
    return "❌ " + _("It is not {word}.", word=shouted(own[-1].word))


def _hint(view: p.View) -> str:
    card, length = face(view.kind), ngettext("{count} word", "{count} words", view.length)
    return f"{Icon.of(card)} {card.label} · {length}"


def _situation(scene: Scene[p.View]) -> str:
    view, actor = scene.view, scene.name(scene.view.actor)
    if not view.started:
        return _("{name} is getting ready to act.", name=actor)
    if view.options.teams:
        team = _(p.TEAMS[p.team_of(view.actor)])
        return f"{_hint(view)}\n" + _("{name} is acting. {team} guesses.", name=actor, team=team)
    return f"{_hint(view)}\n" + _("{name} is acting. What is it?", name=actor)


def _guess_form() -> Form:
    question = Field("word", _("What is it?"), max_length=LONGEST_TYPED)
    return Form(pgettext("verb", "Guess"), p.Guess(), [question], Tone.MAIN)


def _actors_panel(scene: Scene[p.View]) -> Screen:
    view = scene.view
    secret = f"## 🔒 {shouted(view.word)}"
    choices: list[Choice | Form] = []
    if view.options.medium == "emoji":
        question = Field("emoji", _("Only emoji"), max_length=100)
        choices.append(Form(_("Send emoji"), p.Send(), [question], Tone.MAIN))
    choices += [
        Choice(pgettext("begin to act", "Start"), move, Tone.MAIN) for move in scene.moves(p.Start)
    ]
    choices += [Choice(pgettext("take another word", "Swap"), move) for move in scene.moves(p.Swap)]
    choices.append(Choice(_("Give up"), p.GiveUp()))
    blocks: list[Block]
    if view.started:
        blocks = [f"{secret}\n{_hint(view)}", _clues(view), _attempts(scene), _("**Who got it?**")]
        return Screen(_title(view), blocks, [_guessers(scene), Buttons(choices)], recent=0)
    if view.options.medium == "emoji":
        asked = _("**Tell it in emoji**, with the button or in the DM. That starts your clock.")
    else:
        asked = _("**Act it without a sound.** Press Start when they can see you.")
    blocks = [secret, Cards(_("Kind of word"), [face(view.kind)], captioned=False), asked]
    return Screen(_title(view), blocks, [Buttons(choices)], recent=1)


def _guessers(scene: Scene[p.View]) -> Control:
    names = [Choice(scene.label(move.target), move, Tone.GOOD) for move in scene.moves(p.Award)]
    return Buttons(names) if len(names) <= MOST_NAME_BUTTONS else Select(_("Who got it?"), names)
