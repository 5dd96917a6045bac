"""Moves that computer players seldom make, for `find_achievements`. They see every card."""

from collections.abc import Callable
from typing import Any

from engine.chance import Chance
from engine.games.boggle import pieces as boggle
from engine.games.boggle.grid import everyday_words
from engine.games.bridge import pieces as bridge
from engine.games.bridge.auction import Strain
from engine.games.charades import pieces as charades
from engine.games.codenames import pieces as codenames
from engine.games.hangman import pieces as hangman
from engine.games.nobles import pieces as nobles
from engine.games.password import pieces as password
from engine.games.poker import pieces as poker
from engine.games.zipzapzop import pieces as zipzapzop
from engine.games.zipzapzop.chains import targets
from engine.match import Match
from engine.moves import Move, Seat

_WORDS = """anchor basket blacksmith candle dragon engine forest garden hammer island jacket kettle
ladder lighthouse magnet needle orange pencil rocket saddle temple umbrella violin wallet zebra"""
WORDS = dict.fromkeys(("charades", "codenames", "hangman", "password"), tuple(_WORDS.split()))
"""The records carry their own list, so that they outlast changes to ours."""

HURRIED = {"charades", "poker", "zipzapzop"}
"""Games with an achievement that takes a quick move."""


def _if_listed(match: Match, seat: Seat, *moves: Move) -> Move | None:
    prompt = match.prompt(seat)
    return next((move for move in moves if prompt and move in prompt.moves), None)


def _boggle(match: Match, seat: Seat, chance: Chance) -> Move | None:
    state: Any = match.state
    words = [word for word in everyday_words(state.grid) if word not in state.words[seat]]
    is_fresh = state.writing and words and not state.words[seat] and seat not in state.done
    return boggle.Write(" ".join(words[: 1 + chance.below(60)])) if is_fresh else None


def _bridge(match: Match, seat: Seat, chance: Chance) -> Move | None:
    grand_slam = bridge.Bid(7, chance.choice(list(Strain)))
    return _if_listed(match, seat, grand_slam, bridge.Pass())


def _charades(match: Match, seat: Seat, chance: Chance) -> Move | None:
    state: Any = match.state
    if seat == state.actor:
        return _if_listed(match, seat, charades.Start())
    return charades.Guess(state.word.text) if chance.happens(1 / (1 + 3 * seat)) else None


def _codenames(match: Match, seat: Seat, chance: Chance) -> Move | None:
    state: Any = match.state
    if state.clue is None:
        return codenames.Clue("mystery", 1 + chance.below(4))
    place = state.hidden(state.team)[0]
    return _if_listed(match, seat, codenames.Guess(place), codenames.Point(place))


def _hangman(match: Match, seat: Seat, chance: Chance) -> Move | None:
    state: Any = match.state
    if not state.word:
        return None
    if chance.happens(0.2):
        return hangman.Try(state.word)
    return _if_listed(match, seat, *map(hangman.Letter, state.word))


def _nobles(match: Match, seat: Seat, chance: Chance) -> Move | None:
    state: Any = match.state
    if state.stage is nobles.Stage.HUNT:
        return nobles.Accuse(tuple(state.factions[other] for other in state.others))
    target = chance.choice(state.others)
    kill = nobles.Claim(nobles.Noble.ASSASSIN, target, state.cards[target])
    return _if_listed(match, seat, nobles.Claim(state.cards[seat]), kill, nobles.Allow())


def _password(match: Match, seat: Seat, chance: Chance) -> Move | None:
    state: Any = match.state
    return password.Guess(state.password) if state.clue else password.Clue("mystery")


def _poker(match: Match, seat: Seat, chance: Chance) -> Move | None:
    if len(match.state.hand.board) == poker.RIVER:
        return _if_listed(match, seat, poker.Show(), poker.Fold(), poker.AllIn())
    return _if_listed(match, seat, poker.Show(), poker.Call(), poker.Check())


def _zipzapzop(match: Match, seat: Seat, chance: Chance) -> Move | None:
    state: Any = match.state
    due = zipzapzop.card_at(len(state.chain) + 1)
    holders = [s for s in targets(state.hands, seat) if s is None or due in state.hands[s]]
    return _if_listed(match, seat, *map(zipzapzop.Lay, chance.shuffled(holders)))


STEERED: dict[str, Callable[[Match, Seat, Chance], Move | None]] = {
    "boggle": _boggle,
    "bridge": _bridge,
    "charades": _charades,
    "codenames": _codenames,
    "hangman": _hangman,
    "nobles": _nobles,
    "password": _password,
    "poker": _poker,
    "zipzapzop": _zipzapzop,
}
