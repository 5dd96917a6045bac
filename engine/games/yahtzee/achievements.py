"""What is worth telling of a game of Yahtzee."""

from engine.achievements import Finished, achievement
from engine.games.yahtzee import pieces as p
from engine.games.yahtzee.card import BONUS_AT, is_yahtzee
from engine.games.yahtzee.rules import Yahtzee
from engine.moves import Seat
from engine.words import N_


@achievement(N_("Straight from the cup"), N_("Roll five of a kind on the first roll of a turn."))
def first_roll(game: Finished[Yahtzee], seat: Seat) -> bool:
    hands = [rolled.hand for rolled in game.every(p.Rolled, seat=seat)]
    return any(hand.rolls == 1 and is_yahtzee(hand.dice) for hand in hands)


@achievement(N_("Lightning strikes twice"), N_("Earn the bonus for a second Yahtzee."))
def second_yahtzee(game: Finished[Yahtzee], seat: Seat) -> bool:
    return game.state.cards[seat].further_yahtzees > 0


@achievement(N_("A full card"), N_("Finish with points in all thirteen boxes."))
def no_zero(game: Finished[Yahtzee], seat: Seat) -> bool:
    return all(game.state.cards[seat].boxes)


@achievement(N_("Not a point wasted"), N_("Earn the upper bonus with exactly 63 points."))
def exact_bonus(game: Finished[Yahtzee], seat: Seat) -> bool:
    return game.state.cards[seat].upper == BONUS_AT


@achievement(N_("By a whisker"), N_("Win by one or two points."))
def narrow_win(game: Finished[Yahtzee], seat: Seat) -> bool:
    return 0 < game.lead(seat) <= 2


@achievement(
    N_("Dice on fire"),
    N_("Score 350 points or more. Games alone or against computers count."),
    needs_opponent=False,
)
def high_score(game: Finished[Yahtzee], seat: Seat) -> bool:
    return game.outcome.scores[seat] >= 350
