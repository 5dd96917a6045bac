"""A game's house rules, in groups that each fit one form."""

from collections.abc import Iterable, Sequence
from zlib import crc32

from msgspec import Struct

from engine.game import AnyGame
from engine.moves import Refusal
from engine.options import HouseRule, house_rules, word_typed
from engine.words import _

QUESTIONS_A_FORM = 5


class StaleSettings(Refusal):
    def __init__(self) -> None:
        super().__init__(
            _("Those settings are out of date, so nothing was changed. Open them again.")
        )


class RuleGroup(Struct, frozen=True):
    id: str
    """Stands for the game and these rules, whose names would not fit in a custom id."""
    number: int
    rules: Sequence[HouseRule]

    def read(self, answers: Sequence[str]) -> dict[str, str]:
        """A word for each rule, by name. One wrong answer refuses them all."""
        if len(answers) != len(self.rules):
            raise StaleSettings
        try:
            return {
                rule.name: word_typed(rule, answer, _(rule.title))
                for rule, answer in zip(self.rules, answers, strict=True)
            }
        except Refusal as refusal:
            raise Refusal(f"{refusal} {_('Nothing was changed.')}") from None


def rule_groups(game: AnyGame) -> list[RuleGroup]:
    rules = list(house_rules(game.options).values())
    groups = (rules[at : at + QUESTIONS_A_FORM] for at in range(0, len(rules), QUESTIONS_A_FORM))
    return [
        RuleGroup(checksum([game.key, *(rule.name for rule in group)]), number, group)
        for number, group in enumerate(groups)
    ]


def find_group(game: AnyGame, group_id: str) -> RuleGroup:
    for group in rule_groups(game):
        if group.id == group_id:
            return group
    raise StaleSettings


def checksum(names: Iterable[str]) -> str:
    return f"{crc32(' '.join(names).encode()):x}"
