"""Farkle's board and panel."""

from collections.abc import Iterable

from engine.games.farkle import pieces as p
from engine.games.farkle.narration import FarkleNarrator
from engine.games.farkle.scoring import DICE, left_to_roll, points, ways
from engine.mechanics.dice import DICE_ICONS, faces, in_large, spelt
from engine.moves import Seat
from engine.roster import player_line
from engine.scene import Scene, Screens
from engine.screen import Block, Buttons, Cards, Choice, Screen, Tone
from engine.text import figure
from engine.words import N_, _, ngettext

MOST_PLAYERS_ON_A_TURN = 4
"""At a larger table, the player who is deciding is shown only their own score and the best."""


class FarkleScreens(FarkleNarrator, Screens[p.Options, p.View]):
    primer = (
        N_("Roll six dice. A 1 scores 100 and a 5 scores 50. Three or more alike score too."),
        N_("Keep some dice that score and roll the rest, or bank your points and end your turn."),
        N_("A roll with nothing that scores is a farkle, and you lose that turn's points."),
        N_("Score with all six dice, and you may roll all six again."),
        N_("When someone banks the target, everyone else has one more turn. The highest wins."),
    )
    crib_label = N_("What scores")
    icons = DICE_ICONS

    def board(self, scene: Scene[p.View]) -> Screen:
        view = scene.view
        seats = range(len(view.scores))
        if scene.outcome:
            ranked = sorted(seats, key=lambda seat: -view.scores[seat])
            table = _table(scene, ranked) if len(seats) > 1 else ""
            return Screen("🎲 " + _("Farkle · The end"), [table])
        deciding = _(
            "{name} has **{points}** this turn.",
            name=scene.name(view.turn),
            points=figure(view.bankable),
        )
        dice = in_large(view.dice, ways(view.dice)[0])
        return Screen(_title(view), [_table(scene, seats), f"{dice}\n{deciding}"])

    def panel(self, scene: Scene[p.View]) -> Screen:
        view = scene.view
        if not scene.prompt:
            return self.board(scene)
        seats = list(range(len(view.scores)))
        if len(seats) > MOST_PLAYERS_ON_A_TURN:
            seats = [s for s in seats if s == view.turn or view.scores[s] == max(view.scores) > 0]
        dice = Cards(_("Your roll"), faces(view.dice, ways(view.dice)[0]), captioned=False)
        blocks: list[Block] = [dice, _table(scene, seats), _question(view)]
        choices = [_keep(roll, view) for roll in scene.moves(p.Roll)]
        choices += [
            Choice(_("Bank {points}", points=figure(view.bankable)), bank, Tone.GOOD)
            for bank in scene.moves(p.Bank)
        ]
        return Screen(_title(view), blocks, [Buttons(choices)], recent=1)

    def crib(self, options: p.Options) -> str:
        scores = _(
            "**A 1:** 100. **A 5:** 50\n"
            "**Three 1s:** 300\n"
            "**Three of another:** 100 × the number\n"
            "**Four, five, six alike:** 1,000, 2,000, 3,000\n"
            "**A straight of six:** 1,500\n"
            "**Three pairs, or four and a pair:** 1,500\n"
            "**Two triples:** 2,500"
        )
        risks = _("With six dice down to one, you farkle 2%, 8%, 16%, 28%, 44% and 67% of rolls.")
        return f"{scores}\n-# {risks}"


def _title(view: p.View) -> str:
    if view.last_turns is not None:
        return "🏁 " + _("Farkle · The last round")
    return "🎲 " + _("Farkle · Playing to {points}", points=figure(view.options.points))


def _table(scene: Scene[p.View], seats: Iterable[Seat]) -> str:
    view = scene.view

    def mark(seat: Seat) -> str:
        has_finished = view.last_turns is not None and seat not in (view.turn, *view.last_turns)
        return "🏁" if has_finished and not scene.outcome else ""

    return "\n".join(
        player_line(scene, seat, figure(view.scores[seat]), turn=view.turn, mark=mark(seat))
        for seat in seats
    )


def _question(view: p.View) -> str:
    behind = view.best_rival_score - view.scores[view.turn]
    question = _("**Your turn.** Roll on, or bank?")
    if view.at_stake:
        question = _("**{points} so far.** Roll on, or bank?", points=figure(view.at_stake))
    if view.bankable < view.least_bank:
        question = _(
            "**{points} so far.** Your first bank needs {least}.",
            points=figure(view.bankable),
            least=view.least_bank,
        )
    if view.last_turns is None:
        ends = (
            len(view.scores) > 1 and view.scores[view.turn] + view.bankable >= view.options.points
        )
        return question + ("\n" + _("Banking begins the last round.") if ends else "")
    if view.bankable <= behind:
        return question + "\n" + _("To lead, bank over **{points}**.", points=figure(behind))
    return question + "\n" + (_("Bank, and you lead.") if view.last_turns else _("Bank to win!"))


def _keep(roll: p.Roll, view: p.View) -> Choice:
    worth, left = figure(points(roll.aside)), left_to_roll(view.dice, roll.aside)
    if left == DICE:
        return Choice("🔥 " + _("Keep all (+{points}), roll 6 dice", points=worth), roll, Tone.MAIN)
    label = ngettext(
        "Keep {dice} (+{points}), roll {count} die",
        "Keep {dice} (+{points}), roll {count} dice",
        left,
        dice=spelt(roll.aside),
        points=worth,
    )
    return Choice(label, roll, Tone.MAIN)
