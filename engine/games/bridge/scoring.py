"""What a contract scores, at duplicate and at rubber bridge."""

from collections.abc import Sequence

from msgspec import Struct

from engine.games.bridge.auction import Contract, Strain
from engine.mechanics.tricks import HEIGHTS, of_suit, side_of

GAME = 100
"""The trick points that make a game."""
GAMES_IN_A_RUBBER = 2


def per_trick(strain: Strain) -> int:
    return 20 if strain in (Strain.CLUBS, Strain.DIAMONDS) else 30


def trick_points(contract: Contract) -> int:
    """For the tricks that were bid. Only these count towards game."""
    points = contract.level * per_trick(contract.strain) + 10 * (contract.strain is Strain.NOTRUMP)
    return points * (1, 2, 4)[contract.doubled]


def premiums(contract: Contract, tricks: int, vulnerable: bool) -> int:
    """For overtricks, for making a doubled contract, and for a slam that was bid."""
    doubled_overtrick = contract.doubled * (200 if vulnerable else 100)
    overtricks = (tricks - contract.target) * (doubled_overtrick or per_trick(contract.strain))
    slam = {6: (500, 750), 7: (1000, 1500)}.get(contract.level, (0, 0))[vulnerable]
    return overtricks + 50 * contract.doubled + slam


def penalty(contract: Contract, tricks: int, vulnerable: bool) -> int:
    down = contract.target - tricks
    if not contract.doubled:
        return down * (100 if vulnerable else 50)
    first = [200] if vulnerable else [100, 200, 200]
    return contract.doubled * sum([*first, *[300] * down][:down])


def duplicate_score(contract: Contract, tricks: int, vulnerable: bool) -> int:
    """For declarer's side, so it is negative if the contract fails."""
    if tricks < contract.target:
        return -penalty(contract, tricks, vulnerable)
    points = trick_points(contract)
    bonus = 50 if points < GAME else 500 if vulnerable else 300
    return points + bonus + premiums(contract, tricks, vulnerable)


def honours(hand: Sequence[int], strain: Strain) -> int:
    """At rubber: four or five of the top five trumps in one hand, or every ace at no trumps."""
    if strain is Strain.NOTRUMP:
        return 150 if sum(HEIGHTS[card] == 14 for card in hand) == 4 else 0
    held = sum(HEIGHTS[card] >= 10 for card in of_suit(hand, strain.trumps))
    return {4: 100, 5: 150}.get(held, 0)


class Sheet(Struct, frozen=True):
    """The score, by side. Only a rubber has anything below the line."""

    above: tuple[int, int] = (0, 0)
    below: tuple[int, int] = (0, 0)
    part_scores: tuple[int, int] = (0, 0)
    games: tuple[int, int] = (0, 0)

    @property
    def totals(self) -> tuple[int, int]:
        return self.above[0] + self.below[0], self.above[1] + self.below[1]

    @property
    def rubber_is_won(self) -> bool:
        return GAMES_IN_A_RUBBER in self.games

    def with_bonus(self, side: int, points: int) -> "Sheet":
        return Sheet(_plus(self.above, side, points), self.below, self.part_scores, self.games)

    def with_trick_points(self, side: int, points: int) -> "Sheet":
        """A game wipes out both sides' part scores, and a second wins the rubber."""
        below, part_scores = _plus(self.below, side, points), _plus(self.part_scores, side, points)
        if part_scores[side] < GAME:
            return Sheet(self.above, below, part_scores, self.games)
        sheet = Sheet(self.above, below, (0, 0), _plus(self.games, side, 1))
        bonus = 500 if self.games[1 - side] else 700
        return sheet.with_bonus(side, bonus) if sheet.rubber_is_won else sheet

    def after_duplicate(self, contract: Contract, tricks: int, vulnerable: bool) -> "Sheet":
        side, score = side_of(contract.declarer), duplicate_score(contract, tricks, vulnerable)
        return self.with_bonus(side if score > 0 else 1 - side, abs(score))

    def after_rubber(
        self, contract: Contract, tricks: int, hands: Sequence[Sequence[int]]
    ) -> "Sheet":
        sheet, side = self, side_of(contract.declarer)
        vulnerable = self.games[side] > 0
        for seat, hand in enumerate(hands):
            sheet = sheet.with_bonus(side_of(seat), honours(hand, contract.strain))
        if tricks < contract.target:
            return sheet.with_bonus(1 - side, penalty(contract, tricks, vulnerable))
        sheet = sheet.with_bonus(side, premiums(contract, tricks, vulnerable))
        return sheet.with_trick_points(side, trick_points(contract))

    def unfinished(self) -> "Sheet":
        """An unfinished rubber pays 300 for the only game, and 100 for the only part score."""
        sheet = self
        for side in (0, 1):
            only_game = self.games[side] > self.games[1 - side]
            only_part_score = self.part_scores[side] > 0 == self.part_scores[1 - side]
            sheet = sheet.with_bonus(side, 300 * only_game + 100 * only_part_score)
        return sheet


def _plus(pair: tuple[int, int], side: int, amount: int) -> tuple[int, int]:
    return (pair[0], pair[1] + amount) if side else (pair[0] + amount, pair[1])
