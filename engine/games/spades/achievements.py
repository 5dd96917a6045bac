"""What is worth telling of a game of Spades."""

from engine.achievements import Finished, achievement
from engine.games.spades import pieces as p
from engine.games.spades.rules import Spades
from engine.moves import Seat
from engine.words import N_


def _scores(game: Finished[Spades], seat: Seat) -> list[p.Score]:
    """What each hand did for this player's side."""
    return [hand.scores[game.state.options.side_of(seat)] for hand in game.every(p.Scored)]


@achievement(N_("Not a single trick"), N_("Bid nil and make it."))
def made_nil(game: Finished[Spades], seat: Seat) -> bool:
    return game.state.nils_made[seat] > 0


@achievement(N_("Eyes shut"), N_("Bid blind nil and make it."))
def blind_nil(game: Finished[Spades], seat: Seat) -> bool:
    return any(
        hand.has(p.BidMade, seat=seat, blind=True) and not hand.has(p.TrickWon, seat=seat)
        for hand in game.split(p.Dealt)
    )


@achievement(N_("As good as your word"), N_("Bid seven tricks or more, and take them yourself."))
def big_bid(game: Finished[Spades], seat: Seat) -> bool:
    return any(
        hand.count(p.TrickWon, seat=seat) >= bid.tricks >= 7
        for hand in game.split(p.Dealt)
        for bid in hand.every(p.BidMade, seat=seat)
    )


@achievement(
    # Translators: a pun: with no bags.
    N_("Travelling light"),
    N_("Take exactly the tricks that your side bid, three hands in a row."),
)
def exact_bids(game: Finished[Spades], seat: Seat) -> bool:
    exact = [score.won == score.bid and not score.bags for score in _scores(game, seat)]
    return any(exact[start : start + 3] == [True] * 3 for start in range(len(exact)))


@achievement(N_("Dug out of a hole"), N_("Win after being 150 points behind."))
def far_behind(game: Finished[Spades], seat: Seat) -> bool:
    side = game.state.options.side_of(seat)
    totals = [[score.after.points for score in hand.scores] for hand in game.every(p.Scored)]
    return game.won(seat) and any(max(points) - points[side] >= 150 for points in totals)
