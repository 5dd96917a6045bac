"""A game in Portable Bridge Notation 2.1, which bridge programs read."""

from collections.abc import Iterator, Sequence

from engine.cards import Suit
from engine.games.bridge import pieces as p
from engine.games.bridge.auction import DOUBLE, PASS, REDOUBLE, Call, level_of, strain_of
from engine.mechanics.tricks import HEIGHTS, PLAYERS, SUITS, Tricks, in_order, of_suit
from engine.scene import Scene

SEATS = "NESW"
STRAINS = "C", "D", "H", "S", "NT"
VULNERABLE = {(False, False): "None", (True, False): "NS", (False, True): "EW", (True, True): "All"}


def card(played: int) -> str:
    return STRAINS[SUITS[played]] + "23456789TJQKA"[HEIGHTS[played] - 2]


def deal(hands: Sequence[Sequence[int]]) -> str:
    def written(hand: Sequence[int]) -> str:
        suits = (of_suit(in_order(hand), suit) for suit in reversed(Suit))
        return ".".join("".join(card(held)[1] for held in suit) for suit in suits)

    return "N:" + " ".join(map(written, hands))


def write(scene: Scene[p.View]) -> str:
    scored = [event for event in scene.events if isinstance(event, p.Scored)]
    boards = ("\n".join(_board(n, event, scene)) for n, event in enumerate(scored, start=1))
    return "% PBN 2.1\n% EXPORT\n" + "".join(f"{board}\n\n" for board in boards)


def _board(number: int, scored: p.Scored, scene: Scene[p.View]) -> Iterator[str]:
    board, contract = scored.board, scored.board.auction.contract()
    is_rubber = scene.view.options.scoring == "rubber"
    north, east, south, west = scene.labels
    tags = {
        "Event": "Game Night",
        "Site": "?",
        "Date": "????.??.??",
        "Board": number,
        "West": west,
        "North": north,
        "East": east,
        "South": south,
        "Dealer": SEATS[board.auction.dealer],
        "Vulnerable": VULNERABLE[board.vulnerable],
        "Deal": deal(board.hands),
        "Scoring": "Rubber" if is_rubber else "Chicago",
        "Declarer": SEATS[contract.declarer] if contract else "",
        "Contract": _call(board.auction.highest) + "X" * (contract.doubled if contract else 0),
        "Result": board.tricks if contract else "",
        "Score": f"NS {board.score}",
    }
    yield from (f'[{name} "{value}"]' for name, value in tags.items())
    yield f'[Auction "{SEATS[board.auction.dealer]}"]'
    calls = list(map(_call, board.auction.calls))
    yield from (" ".join(calls[row : row + PLAYERS]) for row in range(0, len(calls), PLAYERS))
    if board.play:
        yield from _play(board.play)


def _call(call: Call) -> str:
    others = {PASS: "Pass", DOUBLE: "X", REDOUBLE: "XX"}
    return others.get(call) or f"{level_of(call)}{STRAINS[strain_of(call)]}"


def _play(play: Tricks) -> Iterator[str]:
    """Every trick is written from the opening leader's seat, whoever led to it."""
    tricks = [trick for trick in (*play.finished, play.current) if trick.cards]
    first = tricks[0].leader
    yield f'[Play "{SEATS[first]}"]'
    for trick in tricks:
        cards = (trick.card_of((first + place) % PLAYERS) for place in range(PLAYERS))
        yield " ".join("-" if played is None else card(played) for played in cards)
    if play.left:
        yield "*"
