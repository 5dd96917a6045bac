"""Yahtzee's board and panel."""

from typing import Any

from engine.games.yahtzee import pieces as p
from engine.games.yahtzee.card import (
    BONUS_AT,
    FIXED_POINTS,
    UPPER,
    Box,
    Card,
    is_joker,
    longest_run,
    offers,
)
from engine.games.yahtzee.narration import (
    YahtzeeNarrator,
    card_columns,
    further_yahtzees,
    score_card,
)
from engine.games.yahtzee.words import named
from engine.mechanics.dice import DICE_ICONS, Dice, die_icon, in_a_line, in_large, spelt
from engine.moves import Seat
from engine.roster import ON_TURN, player_line, waiting_for
from engine.scene import Scene, Screens
from engine.screen import Block, Buttons, Choice, Control, Screen, Select, Tone, back
from engine.words import N_, _, ngettext

MOST_BOX_BUTTONS = 5
LINES_IN_A_MENU = 25


class YahtzeeScreens(YahtzeeNarrator, Screens[p.Options, p.View]):
    primer = (
        N_("You have five dice, and up to three rolls a turn. Hold some, and the rest are rolled."),
        N_("End each turn by scoring the dice in one box of your card, even if that is a zero."),
        N_("Each of the 13 boxes is filled once. A + shows what your dice would score there."),
        N_("Ones to Sixes add up those dice. Reach 63 in them, three of each, for a bonus of 35."),
        N_("Five alike is a Yahtzee, worth 50. The highest total wins."),
    )
    crib_label = N_("Score cards")
    icons = DICE_ICONS

    def board(self, scene: Scene[p.View]) -> Screen:
        view = scene.view
        if scene.outcome:
            seats = sorted(range(len(view.cards)), key=lambda seat: -view.cards[seat].total)
            ending = card_columns(view.cards[0]) if len(seats) == 1 else _table(scene, seats)
            return Screen("🎲 " + _("Yahtzee · The end"), [ending])
        return Screen(_title(view), [_table(scene), _situation(scene)])

    def panel(self, scene: Scene[p.View]) -> Screen:
        view = scene.view
        card, hand = view.cards[scene.seat], view.hands[scene.seat]
        if scene.outcome:
            return Screen("🎲 " + _("Yahtzee · The end"), [card_columns(card), _totals(scene)])
        if hand is None:
            blocks: list[Block] = [card_columns(card), _table(scene), _situation(scene)]
            return Screen(_title(view), blocks, recent=1)
        blocks = [card_columns(card, hand.dice), _totals(scene), _question(card, hand)]
        return Screen(_title(view), blocks, _controls(scene, card, hand), recent=0)

    def crib(self, options: p.Options) -> str:
        return _(
            "**Ones to Sixes:** the sum of those dice\n"
            "**Bonus:** 35, for 63 in those six\n"
            "**Three or four of a kind:** all five dice\n"
            "**Full house:** three and two, 25\n"
            "**Small straight:** four in a row, 30\n"
            "**Large straight:** five in a row, 40\n"
            "**Yahtzee:** five alike, 50, then 100 each\n"
            "**Chance:** all five dice"
        )

    def crib_in_play(self, scene: Scene[p.View], options: p.Options) -> str:
        cards = (score_card(seat, scene) for seat in range(len(scene.view.cards)))
        return "\n".join([*cards, self.crib(options)])

    def label(self, field: str, value: Any, scene: Scene[p.View]) -> str:
        return named(value) if field == "box" else str(value)


def _title(view: p.View) -> str:
    return "🎲 " + _("Yahtzee · Round {number} of {rounds}", number=view.round, rounds=p.ROUNDS)


# The table


def _table(scene: Scene[p.View], order: list[Seat] | None = None) -> str:
    view, lines = scene.view, []
    for seat in order or range(len(view.cards)):
        card, hand = view.cards[seat], view.hands[seat]
        dice = in_a_line(hand.dice, hand.held) if hand and view.together else ""
        total = f"{card.total} ⭐" if card.bonus else str(card.total)
        lines.append(player_line(scene, seat, total, dice, mark=ON_TURN if hand else ""))
    return "\n".join(lines)


def _totals(scene: Scene[p.View]) -> str:
    """What a decision needs of the table: your total, the best other one, and the bonus."""
    cards = scene.view.cards
    card = cards[scene.seat]
    facts = [_("Total **{total}**", total=card.total), further_yahtzees(card)]
    if not card.bonus and any(box in UPPER for box in card.open_boxes):
        facts.append(_("bonus {upper}/{needed}", upper=card.upper, needed=BONUS_AT))
    if rivals := [seat for seat in range(len(cards)) if seat != scene.seat]:
        rival = max(rivals, key=lambda seat: cards[seat].total)
        facts.append(f"{scene.name(rival)} {cards[rival].total}")
    return "-# " + " · ".join(filter(None, facts))


def _situation(scene: Scene[p.View]) -> str:
    view = scene.view
    if view.together:
        return waiting_for(view.rolling, scene)
    ((seat, hand),) = view.rolling.items()
    name, left = scene.name(seat), hand.rolls_left
    doing = (
        ngettext("{name} has {count} roll left.", "{name} has {count} rolls left.", left, name=name)
        if left
        else _("{name} is choosing a box.", name=name)
    )
    return f"{in_large(hand.dice, hand.held)}\n{doing}"


# What is being decided


def _question(card: Card, hand: p.Hand) -> str:
    if is_joker(hand.dice, card.open_boxes):
        question = (
            _("**Another Yahtzee!** Score it as a joker, for 100 more.")
            if card.has_yahtzee
            else _("**A Yahtzee!** You may score it as a joker.")
        )
    elif hand.rolls_left:
        question = ngettext(
            "**{count} roll left.** Hold, or score.",
            "**{count} rolls left.** Hold, or score.",
            hand.rolls_left,
        )
    else:
        question = _("**No rolls left.** Choose a box.")
    return f"{in_large(hand.dice, hand.held)}\n{question}"


def _controls(scene: Scene[p.View], card: Card, hand: p.Hand) -> list[Control]:
    """One choice holds and rolls. The likely moves are buttons, and the rest are in menus."""
    holds, other_holds = _holds(scene.moves(p.Roll), hand.dice)
    boxes, other_boxes = _boxes(card, hand)
    if scene.draft and other_holds:
        return [Select(_("Hold other dice…"), other_holds), Buttons([back()])]
    if len(other_holds) > LINES_IN_A_MENU:
        holds, other_holds = [*holds, Choice(_("Hold others…"), p.Roll(()), draft=True)], []
    return [
        Buttons([*holds, *boxes]),
        Select(_("Hold other dice…"), other_holds),
        Select(_("Score in another box…") if boxes else _("Score in a box…"), other_boxes),
    ]


def _holds(rolls: list[p.Roll], dice: Dice) -> tuple[list[Choice], list[Choice]]:
    alike = [(face,) * dice.count(face) for face in sorted(set(dice)) if dice.count(face) > 1]
    run = longest_run(dice)
    likely = [*alike, sum(alike, ()), run if len(run) >= 3 else None]

    def choice(roll: p.Roll) -> Choice:
        held = roll.held
        if not held:
            return Choice(_("Roll all"), roll)
        icon = die_icon(held[0], marked=True) if len(set(held)) == 1 else None
        return Choice(_("Hold {dice}", dice=spelt(held)), roll, Tone.MAIN, icon=icon)

    return (
        [choice(roll) for roll in rolls if roll.held in likely],
        [choice(roll) for roll in rolls if roll.held not in likely],
    )


def _boxes(card: Card, hand: p.Hand) -> tuple[list[Choice], list[Choice]]:
    """While rolls are left only a finished pattern is a button, so that no slip ends the turn."""
    points = offers(hand.dice, card.open_boxes)
    boxes = sorted(points, key=lambda box: -points[box])
    if hand.rolls_left:
        buttons = [box for box in boxes[:1] if points[box] and box in FIXED_POINTS]
    elif len(boxes) <= MOST_BOX_BUTTONS:
        buttons = boxes
    else:
        buttons = [box for box in boxes if points[box]][:MOST_BOX_BUTTONS]

    def choice(box: Box) -> Choice:
        tone = Tone.GOOD if points[box] else Tone.PLAIN
        return Choice(f"{named(box)} +{points[box]}", p.Score(box), tone)

    return list(map(choice, buttons)), [choice(box) for box in boxes if box not in buttons]
