"""What is worth telling of a game of Slap."""

from engine.achievements import Finished, achievement
from engine.games.slap import pieces as p
from engine.games.slap.rules import Slap
from engine.moves import Seat
from engine.words import N_


@achievement(
    N_("Photo finish"),
    N_("Take a pile by slapping less than a hundredth of a second before someone else."),
)
def photo_finish(game: Finished[Slap], seat: Seat) -> bool:
    return any(t.margin is not None and t.margin < 0.01 for t in game.every(p.Took, seat=seat))


@achievement(N_("Both hands full"), N_("Slap a pile of 35 cards or more."))
def big_pile(game: Finished[Slap], seat: Seat) -> bool:
    return any(took.cards >= 35 for took in game.every(p.Took, seat=seat, slapped=True))


@achievement(N_("Back from nothing"), N_("Run out of cards, slap your way back in, and win."))
def slapped_back_in(game: Finished[Slap], seat: Seat) -> bool:
    return game.won(seat) and seat in game.state.came_back


@achievement(
    N_("Lightning hands"),
    N_("Take every pile in a game with five piles or more, without a wrong slap."),
)
def every_pile(game: Finished[Slap], seat: Seat) -> bool:
    took_all = game.count(p.Took, seat=seat) == game.count(p.Took) >= 5
    return took_all and not game.has(p.Missed, seat=seat)
