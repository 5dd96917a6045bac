"""House rules as a page that shows what is in force, with the forms that change it."""

from collections.abc import Callable, Mapping, Sequence

from bot.host.seating.rule_groups import RuleGroup, rule_groups
from bot.screens.pages import LINES_A_MENU, Page, one_page
from engine.clocks import Pace
from engine.game import AnyGame
from engine.moves import Action
from engine.options import HouseRule, in_force, what_to_choose
from engine.screen import Buttons, Field, Form, Pick
from engine.text import shortened
from engine.words import N_, _

PACES = {
    Pace.QUICK: N_("Half the time for each decision"),
    Pace.NORMAL: N_("For friends in a call"),
    Pace.RELAXED: N_("Three times as long"),
    Pace.DAYS: N_("24 hours for each decision"),
}
FORMS_A_PAGE = 2
LONGEST_TYPED = 600


def rules_page(
    game: AnyGame,
    chosen: Mapping[str, str],
    number: int,
    page: Callable[[int], Page],
    action: Callable[[str], Action],
) -> tuple[list[str], list[Form], Buttons]:
    """Its text, its forms and its page turner. `action` is given the id of a form's group."""
    groups, words = rule_groups(game), in_force(game.options, chosen)
    on_page, turner = one_page(groups, FORMS_A_PAGE, number, page)
    blocks, forms = [], []
    for group in on_page:
        label = _label(group, groups)
        lines = [_line(rule, words[rule.name]) for rule in group.rules]
        blocks.append("\n".join([f"**{label}**", *lines]))
        questions = [_question(rule, words[rule.name]) for rule in group.rules]
        forms.append(Form(label, action(group.id), questions))
    return blocks, forms, turner


def page_with(group: RuleGroup) -> int:
    return group.number // FORMS_A_PAGE


def _label(group: RuleGroup, groups: Sequence[RuleGroup]) -> str:
    if len(groups) == 1:
        return _("House rules")
    return _("House rules {number}", number=group.number + 1)


def _line(rule: HouseRule, word: str) -> str:
    line = _("{setting}: **{value}**", setting=shortened(_(rule.title), 45), value=rule.shown(word))
    if len(rule.values) <= LINES_A_MENU:
        return line
    return f"{line}\n-# {shortened(what_to_choose(rule), 280)}"


def _question(rule: HouseRule, word: str) -> Field:
    title, note, typed = _(rule.title), _(rule.description), rule.shown(word)
    if rule.tidy:
        return Field("values", title, max_length=LONGEST_TYPED, note=note, typed=typed)
    if len(rule.values) > LINES_A_MENU:
        hint = what_to_choose(rule)
        return Field("values", title, hint=hint, max_length=100, note=note, typed=typed)
    picks = [Pick(rule.shown(value), value, value == word) for value in rule.values]
    return Field("values", title, picks, note=note)
