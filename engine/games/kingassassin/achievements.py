"""What is worth telling of a game of King and Assassin."""

from engine.achievements import Finished, achievement
from engine.games.kingassassin import pieces as p
from engine.games.kingassassin.rules import KingAndAssassin
from engine.moves import Seat
from engine.words import N_


def _wins_as(game: Finished[KingAndAssassin], seat: Seat, card: int) -> bool:
    return game.won(seat) and game.state.seat_of(card) == seat


def _crossed_last(game: Finished[KingAndAssassin]) -> list[Seat]:
    return [seat for last in game.every(p.Crossed) for room in last.arrivals for seat in room]


@achievement(
    N_("Catch me if you can"), N_("Win as the King, although the Assassin has seen your card.")
)
def king_unmasked(game: Finished[KingAndAssassin], seat: Seat) -> bool:
    assassin = game.state.seat_of(p.ASSASSIN)
    return _wins_as(game, seat, p.KING) and game.state.has_seen(assassin, seat, p.Part.CARD)


@achievement(
    N_("Through the closing door"),
    N_("Win as the Assassin by changing rooms in the last exchange."),
)
def last_door(game: Finished[KingAndAssassin], seat: Seat) -> bool:
    return _wins_as(game, seat, p.ASSASSIN) and seat in _crossed_last(game)


@achievement(
    N_("A face in the crowd"),
    N_("Win as the Assassin without showing anyone your card or its colour."),
)
def unseen_assassin(game: Finished[KingAndAssassin], seat: Seat) -> bool:
    return _wins_as(game, seat, p.ASSASSIN) and not game.has(p.Showed, seat=seat)


@achievement(N_("The smart money"), N_("Win as the Gambler."))
def good_bet(game: Finished[KingAndAssassin], seat: Seat) -> bool:
    return game.won(seat) and game.state.gambler == seat


@achievement(
    N_("The deciding order"),
    N_("As a leader, send the King or the Assassin across in the last exchange, and win."),
)
def deciding_order(game: Finished[KingAndAssassin], seat: Seat) -> bool:
    principals = {game.state.seat_of(p.KING), game.state.seat_of(p.ASSASSIN)}
    orders = game.split(p.RoundBegan)[-1].every(p.Sent, leader=seat, drawn=False)
    return game.won(seat) and any(principals & set(sent.hostages) for sent in orders)


@achievement(
    # Translators: being handed back and forth.
    N_("Pass the parcel"),
    N_("Be sent to the other room in every round, and win."),
)
def always_hostage(game: Finished[KingAndAssassin], seat: Seat) -> bool:
    sendings = sum(seat in sent.hostages for sent in game.every(p.Sent))
    return game.won(seat) and sendings == game.state.options.rounds
