"""Uno's events in words: as they happen, and in the recap."""

from engine.events import Event
from engine.games.uno import pieces as p
from engine.games.uno.deck import DRAW_FOUR, DRAW_TWO, WILDS, rank_of
from engine.games.uno.faces import MARKS, marked, spelt_out
from engine.scene import Honour, Names, Narrator, Scene, most
from engine.text import counted

PLAYS = ("plays", "lays", "puts down")
PUNISHES = ("slaps down", "springs", "unleashes")
CATCHES = (
    "{by} catches {seat} keeping quiet on one card!",
    "One card and not a word from {seat}. {by} pounces!",
    "{seat} forgot to say it, and {by} noticed.",
)


class UnoNarrator(Narrator[p.View]):
    def narrate(self, event: Event, who: Names) -> str | None:
        match event:
            case p.RoundBegan(_, starter, card):
                return f"{marked(card)} is turned up. {who.name(starter)} is first."
            case p.Laid(seat, card, colour, left):
                verb = who.vary(PUNISHES if rank_of(card) in (DRAW_TWO, DRAW_FOUR) else PLAYS, left)
                named = f" and names {MARKS[colour]} {colour}" if card in WILDS else ""
                return f"{who.name(seat)} {verb} {marked(card)}{named}."
            case p.Drew():
                return _drew(event, who)
            case p.Got(_, cards) if cards:
                return f"🔒 You get {spelt_out(cards)}."
            case p.Fitted():
                return "It fits!"
            case p.Kept(seat):
                return f"{who.name(seat)} keeps it."
            case p.Skipped(seat):
                return f"{who.name(seat)} misses a turn."
            case p.Reversed():
                return "Play turns the other way."
            case p.Reshuffled():
                return "The discards are shuffled into the deck."
        return _drama(event, who) or super().narrate(event, who)

    def result(self, scene: Scene[p.View]) -> str:
        assert scene.outcome
        view, winner = scene.view, scene.outcome.winners[0]
        score = f", with {view.scores[winner]} points" if view.options.points else ""
        return f"🎉 {scene.name(winner)} goes out on {marked(view.top)} and wins Uno{score}!"

    def heading(self, event: Event, who: Names) -> str | None:
        return f"Round {event.number}" if isinstance(event, p.RoundBegan) else None

    def recall(self, event: Event, who: Names) -> str | None:
        match event:
            case p.Dealt(seat, cards):
                return f"{who.name(seat)} is dealt {spelt_out(cards)}."
            case p.Got(_, cards):
                return f"-# {spelt_out(cards)}" if cards else None
            case p.Bluffed(seat, matches):
                return f"🎭 A bluff: {who.name(seat)} was holding {spelt_out(matches)}."
            case p.Saw(seat, holder, cards):
                return f"-# {who.name(seat)} sees {who.name(holder)}'s hand: {spelt_out(cards)}."
            case p.WentOut(winner):
                return f"{who.name(winner)} has no cards left.\n{left_holding(event, who)}"
        return self.narrate(event, who)

    def honours(self, scene: Scene[p.View]) -> list[Honour]:
        unpunished, callers, catchers, caught, drawn, cruel = [], [], [], [], [], []
        for event in scene.events:
            match event:
                case p.Bluffed(seat):
                    unpunished.append(seat)
                case p.Challenged(seat, bluff=True):
                    unpunished.pop()
                    callers.append(seat)
                case p.Caught(seat, by):
                    caught.append(seat)
                    catchers.append(by)
                case p.Drew(seat, count):
                    drawn += [seat] * count
                case p.Laid(seat, card) if rank_of(card) in (DRAW_TWO, DRAW_FOUR):
                    cruel.append(seat)
        return [
            *most("Straight face", unpunished, "Draw 4 bluffs that nobody called: {}"),
            *most("Lie detector", callers, "bluffs called: {}"),
            *most("Hawk eye", catchers, "silent players caught: {}"),
            *most("Lost for words", caught, "caught silent {} times", least=2),
            *most("No friends left", cruel, "played {} Draw cards", least=3),
            *most("Collector", drawn, "drew {} cards", least=8),
        ]


def _drama(event: Event, who: Names) -> str | None:
    match event:
        case p.Challenged(seat, accused, bluff):
            verdict = "It was a bluff!" if bluff else "It was honest."
            return f"{who.name(seat)} challenges {who.name(accused)}. {verdict}"
        case p.Saw(_, holder, cards):
            return f"🔒 {who.name(holder)} also held {spelt_out(cards)}."
        case p.Called(seat):
            return f"📣 {who.name(seat)}: “Uno!”"
        case p.Caught(seat, by):
            return "🚨 " + who.vary(CATCHES, seat + by).format(seat=who.name(seat), by=who.name(by))
        case p.WentOut(seat):
            return f"{who.name(seat)} has no cards left."
        case p.Scored(number, seat, points, total):
            won = counted(points, "point")
            return f"{who.name(seat)} takes round {number} and {won}, and now has {total}."
    return None


def _drew(drew: p.Drew, who: Names) -> str:
    name = who.name(drew.seat)
    if not drew.count:
        return f"There is nothing left for {name} to draw."
    if drew.cause is p.Cause.TURN:
        return f"{name} draws a card."
    lost_turn = " and misses the turn" if drew.cause is p.Cause.PENALTY else ""
    return f"{name} draws {counted(drew.count, 'card')}{lost_turn}."


def left_holding(ended: p.WentOut, who: Names) -> str:
    hands = ((seat, hand) for seat, hand in enumerate(ended.hands) if hand)
    return "\n".join(f"-# {who.name(seat)} held {spelt_out(hand)}." for seat, hand in hands)
