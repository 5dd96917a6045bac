"""A game's hands in the Poker Hand History format (https://phh.readthedocs.io)."""

import json
from collections.abc import Iterable, Iterator, Sequence

from engine.events import Event
from engine.games.poker import pieces as p
from engine.games.poker.pieces import Deed
from engine.games.poker.ranking import CODES
from engine.scene import Scene


def phhs(scene: Scene[p.View]) -> str:
    tables, start = [], 0
    for index, event in enumerate(scene.events):
        if isinstance(event, p.HandBegan):
            began, start = event, index
        elif isinstance(event, p.HandEnded):
            fields = _fields(began, scene.events[start:index], event, scene.labels)
            # These values are written alike in JSON and in TOML.
            lines = (f"{name} = {json.dumps(value)}\n" for name, value in fields.items())
            tables.append(f"[{began.number}]\n{''.join(lines)}")
    return "\n".join(tables)


def _fields(
    began: p.HandBegan, events: Sequence[Event], ended: p.HandEnded, names: Sequence[str]
) -> dict[str, object]:
    small, big, others = began.small_blind, 2 * began.small_blind, [0] * (len(began.seats) - 2)
    # Heads-up, the format lists the big blind's player first, and the blinds as ever.
    stacks = began.stacks if others else began.stacks[::-1]
    posted = max(min(small, stacks[0]), min(big, stacks[1]))
    return {
        "variant": "NT",
        "antes": [0, began.ante, *others],
        "blinds_or_straddles": [small, big, *others],
        # Readers take a short big blind to lower the call, so the full call is a small raise.
        "min_bet": big if posted == big else 1,
        "starting_stacks": began.stacks,
        "actions": list(_actions(began, events, posted)),
        "hand": began.number,
        "players": [names[seat] for seat in began.seats],
        "finishing_stacks": ended.stacks,
    }


def _actions(began: p.HandBegan, events: Sequence[Event], highest_bet: int) -> Iterator[str]:
    player = {seat: f"p{place}" for place, seat in enumerate(began.seats, 1)}
    for event in events:
        match event:
            case p.Dealt(seat, cards):
                yield f"d dh {player[seat]} {_written(cards)}"
            case p.Turned(board):
                highest_bet = 0
                yield f"d db {_written(board if len(board) == 3 else board[-1:])}"
            case p.Acted(seat, Deed.FOLD):
                yield f"{player[seat]} f"
            case p.Acted(seat, bet=bet):
                yield f"{player[seat]} cbr {bet}" if bet > highest_bet else f"{player[seat]} cc"
                highest_bet = max(highest_bet, bet)
            case p.Showed(seat, cards):
                yield f"{player[seat]} sm {_written(cards)}"
            case p.Mucked(seat):
                yield f"{player[seat]} sm"


def _written(cards: Iterable[int]) -> str:
    return "".join(CODES[card] for card in cards)
