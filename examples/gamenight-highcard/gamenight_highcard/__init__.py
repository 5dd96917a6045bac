"""High Card: keep your card or swap it, and the highest wins."""

from typing import Self

from engine import api
from gamenight_highcard import pieces
from gamenight_highcard.pieces import Chose, Keep, Options, Swap, View

TURN = api.Clock("turn", 30)


class HighCard(api.Rules[Options, View]):
    cards: list[int]
    deck: list[int]
    turn: api.Seat = 0

    @classmethod
    def deal(cls, setup: api.Setup[Options], step: api.Step) -> Self:
        deck = step.chance.shuffled(range(1, 14))
        step.open(TURN)
        return cls(deck[: setup.players], deck[setup.players :])

    def prompt(self, seat: api.Seat) -> api.Prompt | None:
        return api.Prompt([Keep(), Swap()]) if seat == self.turn else None

    def play(self, seat: api.Seat, move: api.Move, step: api.Step) -> None:
        if isinstance(move, Swap):
            self.deck.append(self.cards[seat])
            self.cards[seat] = self.deck.pop(0)
        step.tell(Chose(seat, swapped=isinstance(move, Swap)), to=api.EVERYONE)
        self.turn += 1
        step.open(TURN)

    def expire(self, clock: str, step: api.Step) -> None:
        self.play(self.turn, Keep(), step)

    def view(self, viewer: api.Viewer) -> View:
        seen = {s: card for s, card in enumerate(self.cards) if s == viewer or self.outcome()}
        return View(self.turn, seen)

    def outcome(self) -> api.Outcome | None:
        over = self.turn == len(self.cards)
        return api.Outcome(winners=(self.cards.index(max(self.cards)),)) if over else None


class HighCardScreens(api.Screens[Options, View]):
    primer = (
        "The deck is numbered 1 to 13.",
        "You are dealt one card, in secret.",
        "On your turn, keep it or swap it for the top of the deck.",
        "Everyone has one turn.",
        "The highest card wins.",
    )

    def board(self, scene: api.Scene[View]) -> api.Screen:
        lines = [
            api.player_line(scene, seat, str(scene.view.cards.get(seat, "?")), turn=scene.view.turn)
            for seat in range(len(scene.labels))
        ]
        return api.Screen("High Card", ["\n".join(lines)])

    def panel(self, scene: api.Scene[View]) -> api.Screen:
        choices = [api.Choice(type(move).__name__, move) for move in scene.moves(api.Move)]
        return api.Screen("High Card", self.board(scene).blocks, [api.Buttons(choices)])

    def narrate(self, event: api.Event, who: api.Names) -> str | None:
        if isinstance(event, Chose):
            name = who.name(event.seat)
            return f"{name} swaps their card." if event.swapped else f"{name} keeps their card."
        return super().narrate(event, who)

    def result(self, scene: api.Scene[View]) -> str:
        assert scene.outcome
        return f"{scene.names(scene.outcome.winners)} wins with {max(scene.view.cards.values())}."


def smart(seen: api.Observation[View], chance: api.Chance) -> api.Move:
    return Keep() if seen.view.cards[seen.seat] > 8 else Swap()


@api.achievement("Nerves of steel", "Keep a card of 7 or less, and win with it.")
def low_card(game: api.Finished[HighCard], seat: api.Seat) -> bool:
    kept = game.has(Chose, seat=seat, swapped=False)
    return game.won(seat) and kept and game.state.cards[seat] <= 7


GAME = api.Game(
    key="highcard",
    title="High Card",
    tagline="Keep it or swap it. The highest card wins.",
    seats=range(2, 7),
    minutes=1,
    pieces=pieces,
    options=Options,
    rules=HighCard,
    screens=HighCardScreens(),
    computers={api.Level.EASY: api.at_random, api.Level.SMART: smart},
    achievements=[low_card],
)
