"""What is worth telling of a game of Zip Zap Zop."""

from engine.achievements import Finished, achievement
from engine.games.zipzapzop import pieces as p
from engine.games.zipzapzop.rules import ZipZapZop
from engine.moves import Seat
from engine.words import N_


@achievement(N_("An unbroken chain"), N_("Complete a chain of all twelve cards."))
def twelve_links(game: Finished[ZipZapZop], seat: Seat) -> bool:
    return game.won(seat) and len(game.state.chain) == len(p.DECK)


@achievement(
    N_("In the nick of time"),
    N_("Lay a card in the last quarter of a second, in a chain that is completed."),
)
def last_instant(game: Finished[ZipZapZop], seat: Seat) -> bool:
    deadline = game.state.options.seconds
    own = [laid for laid in game.state.chain if laid.seat == seat]
    return game.won(seat) and any(laid.seconds >= deadline - 0.25 for laid in own)
