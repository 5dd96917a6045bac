"""Coup's events in words: as the table hears them, and as the recap tells them."""

from engine.events import Event
from engine.games.coup.pieces import (
    Acted,
    Blocked,
    BlockStood,
    Bluffed,
    Challenged,
    Deed,
    Drew,
    Gained,
    Holds,
    Lost,
    Refunded,
    Swapped,
    TurnBegan,
    View,
    WentOut,
)
from engine.scene import Cast, Honour, Narrator, Scene, most
from engine.text import counted, listed

DEEDS = {
    Deed.INCOME: "takes Income",
    Deed.FOREIGN_AID: "asks for Foreign Aid",
    Deed.COUP: "pays 7 coins for a Coup against {}",
    Deed.TAX: "claims the **Duke**, to collect Tax",
    Deed.ASSASSINATE: "claims the **Assassin**, and pays 3 coins to strike at {}",
    Deed.STEAL: "claims the **Captain**, to steal from {}",
    Deed.SWAP: "claims the **Ambassador**, to swap cards",
}
PROOFS = (
    "{} calmly shows the {}, and draws a new card.",
    "A mistake: {} shows the {}, and draws a new card.",
    "{} was telling the truth, shows the {} and draws a new card.",
)
CATCHES = (
    "Caught! {} has no {}.",
    "It was a bluff: {} has no {}.",
    "An awkward silence. {} has no {}.",
)
EXITS = (
    "{} has no friends left at court, and is out.",
    "The gates close behind {}, who is out.",
    "{} is out, and leaves the city by night.",
    "Nobody at court remembers {}, who is out.",
    "{} is out, and takes up gardening.",
)


class CoupNarrator(Narrator[View]):
    def narrate(self, event: Event, cast: Cast) -> str | None:
        match event:
            case Acted(_, seat, act):
                target = "" if act.target is None else cast.name(act.target)
                return f"{cast.name(seat)} {DEEDS[act.deed].format(target)}."
            case Blocked(seat, card):
                return f"🛡️ {cast.name(seat)} claims the **{card}**, to block it."
            case Challenged(turn, challenger, claimant, card, held):
                verdict = cast.vary(PROOFS if held else CATCHES, turn).format(
                    cast.name(claimant), card
                )
                return f"⚔️ {cast.name(challenger)} challenges. {verdict}"
            case BlockStood():
                return "The block stands."
            case Gained(seat, coins, int(victim)):
                return f"{cast.name(seat)} takes {counted(coins, 'coin')} from {cast.name(victim)}."
            case Gained(seat, coins) if coins > 1:
                return f"{cast.name(seat)} gains {coins} coins."
            case Refunded(seat, coins):
                return f"{cast.name(seat)} gets the {coins} coins back."
            case Swapped(seat):
                return f"{cast.name(seat)} shuffles two cards back into the deck."
            case Lost(seat, card):
                return f"{cast.name(seat)} loses the **{card}**."
            case WentOut(seat, place):
                return "💀 " + cast.vary(EXITS, place).format(cast.name(seat))
        return super().narrate(event, cast)

    def result(self, scene: Scene[View]) -> str:
        assert scene.outcome
        winner, held = scene.names(scene.outcome.winners), listed(map(str, scene.view.last_hand))
        return f"🏆 {winner} rules the city after {scene.view.number} turns.\nThey held {held}."

    def heading(self, event: Event, cast: Cast) -> str | None:
        return f"Turn {event.number}" if isinstance(event, TurnBegan) else None

    def recall(self, event: Event, cast: Cast) -> str | None:
        match event:
            case Holds(seat, cards):
                return f"-# {cast.name(seat)} holds {listed(map(str, cards))}."
            case Drew(seat, cards):
                return f"-# {cast.name(seat)} draws {listed(map(str, cards))}."
            case Bluffed(seat, card):
                return f"🎭 A bluff: {cast.name(seat)} holds no {card}."
        return self.narrate(event, cast)

    def honours(self, scene: Scene[View]) -> list[Honour]:
        unpunished, sharp, rash, loot = [], [], [], []
        for event in scene.events:
            match event:
                case Bluffed(seat):
                    unpunished.append(seat)
                case Challenged(challenger=challenger, held=True):
                    rash.append(challenger)
                case Challenged(challenger=challenger, claimant=claimant):
                    sharp.append(challenger)
                    unpunished.remove(claimant)
                case Gained(seat, coins, int()):
                    loot += [seat] * coins
        return [
            *most("Silver tongue", unpunished, "bluffs that nobody called: {}"),
            *most("Lie detector", sharp, "bluffs caught: {}"),
            *most("Trust issues", rash, "honest players challenged: {}", least=2),
            *most("Sticky fingers", loot, "coins stolen: {}", least=3),
        ]
