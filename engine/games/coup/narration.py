"""Coup's events in words: as the table hears them, and as the recap tells them."""

from engine.events import Event
from engine.games.coup import pieces as p
from engine.games.coup.pieces import Deed
from engine.scene import Honour, Names, Narrator, Scene, most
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


class CoupNarrator(Narrator[p.View]):
    def narrate(self, event: Event, who: Names) -> str | None:
        match event:
            case p.Acted(_, seat, act):
                target = "" if act.target is None else who.name(act.target)
                return f"{who.name(seat)} {DEEDS[act.deed].format(target)}."
            case p.Blocked(seat, card):
                return f"🛡️ {who.name(seat)} claims the **{card}**, to block it."
            case p.Challenged(turn, challenger, claimant, card, held):
                verdict = who.vary(PROOFS if held else CATCHES, turn).format(
                    who.name(claimant), card
                )
                return f"⚔️ {who.name(challenger)} challenges. {verdict}"
            case p.BlockStood():
                return "The block stands."
            case p.Gained(seat, coins, int(victim)):
                return f"{who.name(seat)} takes {counted(coins, 'coin')} from {who.name(victim)}."
            case p.Gained(seat, coins) if coins > 1:
                return f"{who.name(seat)} gains {coins} coins."
            case p.Refunded(seat, coins):
                return f"{who.name(seat)} gets the {coins} coins back."
            case p.Swapped(seat):
                return f"{who.name(seat)} shuffles two cards back into the deck."
            case p.Lost(seat, card):
                return f"{who.name(seat)} loses the **{card}**."
            case p.WentOut(seat, place):
                return "💀 " + who.vary(EXITS, place).format(who.name(seat))
        return super().narrate(event, who)

    def result(self, scene: Scene[p.View]) -> str:
        assert scene.outcome
        winner, held = scene.names(scene.outcome.winners), listed(map(str, scene.view.last_hand))
        return f"🏆 {winner} rules the city after {scene.view.number} turns.\nThey held {held}."

    def heading(self, event: Event, who: Names) -> str | None:
        return f"Turn {event.number}" if isinstance(event, p.TurnBegan) else None

    def recall(self, event: Event, who: Names) -> str | None:
        match event:
            case p.Holds(seat, cards):
                return f"-# {who.name(seat)} holds {listed(map(str, cards))}."
            case p.Drew(seat, cards):
                return f"-# {who.name(seat)} draws {listed(map(str, cards))}."
            case p.Bluffed(seat, card):
                return f"🎭 A bluff: {who.name(seat)} holds no {card}."
        return self.narrate(event, who)

    def honours(self, scene: Scene[p.View]) -> list[Honour]:
        unpunished, sharp, rash, loot = [], [], [], []
        for event in scene.events:
            match event:
                case p.Bluffed(seat):
                    unpunished.append(seat)
                case p.Challenged(challenger=challenger, held=True):
                    rash.append(challenger)
                case p.Challenged(challenger=challenger, claimant=claimant):
                    sharp.append(challenger)
                    unpunished.remove(claimant)
                case p.Gained(seat, coins, int()):
                    loot += [seat] * coins
        return [
            *most("Silver tongue", unpunished, "bluffs that nobody called: {}"),
            *most("Lie detector", sharp, "bluffs caught: {}"),
            *most("Trust issues", rash, "honest players challenged: {}", least=2),
            *most("Sticky fingers", loot, "coins stolen: {}", least=3),
        ]
