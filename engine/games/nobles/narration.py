"""The events of Nobles in words: as the table hears them, and as the recap tells them."""

from engine.events import Event
from engine.games.nobles import pieces as p
from engine.games.nobles.pieces import KILL, Noble
from engine.moves import Seat
from engine.scene import Honour, Names, Narrator, Scene, most
from engine.text import counted, listed, literal

PURPOSES = {
    Noble.INVESTIGATOR: ", to see the card of {target}",
    Noble.THIEF: ", to rob {target}",
    Noble.IMPERSONATOR: ", to swap with {target}",
    Noble.ASSASSIN: ", and names {target} as the {guess}",
    Noble.HERALD: ", to send away the card of {target}",
    Noble.BISHOP: ", to make {target} pay {receiver}",
    Noble.INQUISITOR: ", to question {target}",
}
PROOFS = (
    "The court bows: {} really is the **{}**.",
    "How rude. {} is indeed the **{}**.",
    "The card turns, and {} is the **{}** after all.",
)
CATCHES = (
    "The mask slips: {} is the **{}**.",
    "The court titters: {} is the **{}**.",
    "Rightly so, for {} is the **{}**.",
)


class NoblesNarrator(Narrator[p.View]):
    def narrate(self, event: Event, who: Names) -> str | None:
        match event:
            case p.Dealt(cards) if who.viewer is None:
                return f"Dealt: {listed(f'{who.name(s)} the {n}' for s, n in enumerate(cards))}."
            case p.Claimed(seat, claim):
                return _claim(seat, claim, who)
            case p.Shown():
                return _sighting(event, who)
            case p.Looked(seat, holder, just_drawn=False) if who.viewer != seat:
                whose = "their card" if holder == seat else f"the card of {who.name(holder)}"
                return f"{who.name(seat)} looks at {whose}."
            case p.Replaced(seat, seen=True):
                return f"{who.name(seat)} redraws, and sees the new card."
            case p.Replaced(seat):
                return f"{who.name(seat)} puts their card under the deck and draws unseen."
            case p.Swapped(seat, target):
                return f"🔄 {who.name(seat)} swaps cards with {who.name(target)}."
            case p.Killed(seat, victim, noble):
                killer = f"{who.name(seat)} gains {KILL} points"
                return f"🗡️ The **{noble}** is dead. {killer}, and {who.name(victim)} draws."
            case p.Missed(target, guess):
                return f"The blade misses: {who.name(target)} is not the {guess}."
            case p.Milled(left):
                return f"The round ends, and the top card goes: {left} left."
        return _consequence(event, who) or super().narrate(event, who)

    def result(self, scene: Scene[p.View]) -> str:
        assert scene.outcome
        winners, scores = scene.outcome.winners, scene.outcome.scores
        if not scores:
            return f"🔥 {scene.names(winners)} names every faction, and wins for the Witch Hunters."
        verb = "wins" if len(winners) == 1 else "share"
        points = counted(max(scores), "point")
        return f"🏆 The masks come off. {scene.names(winners)} {verb} the court, with {points}."

    def heading(self, event: Event, who: Names) -> str | None:
        if isinstance(event, p.TurnBegan):
            return f"Round {event.round} · {literal(who.label(event.seat))}"
        return None

    def recall(self, event: Event, who: Names) -> str | None:
        match event:
            case p.Sworn(seat, faction):
                return f"{who.name(seat)} is with the {faction}."
            case p.Bluffed(seat, noble):
                return f"🎭 Not so: {who.name(seat)} is the {noble}."
            case p.Saw(noble=noble):
                return f"-# It is the {noble}."
            case p.Drew(seat, noble):
                return f"-# {who.name(seat)} is now the {noble}."
            case p.Accused(seat, named):
                names = listed(f"{who.name(other)} of the {faction}" for other, faction in named)
                return f"{who.name(seat)} names {names}."
        return self.narrate(event, who)

    def honours(self, scene: Scene[p.View]) -> list[Honour]:
        unpunished, sharp, rash, killers = [], [], [], []
        for event in scene.events:
            match event:
                case p.Bluffed(seat):
                    unpunished.append(seat)
                case p.Challenged(challenger=challenger, was_true=True):
                    rash.append(challenger)
                case p.Challenged(holder, challenger=challenger):
                    sharp.append(challenger)
                    unpunished.remove(holder)
                case p.Killed(seat):
                    killers.append(seat)
        return [
            *most("Great pretender", unpunished, "false claims that nobody called: {}"),
            *most("Never forgets a face", sharp, "false claims caught: {}"),
            *most("Lost the thread", rash, "true claims challenged: {}", least=2),
            *most("Cloak and dagger", killers, "kills: {}"),
        ]


def _claim(seat: Seat, claim: p.Claim, who: Names) -> str:
    target, receiver = ("" if s is None else who.name(s) for s in (claim.target, claim.receiver))
    purpose = PURPOSES.get(claim.noble, "")
    purpose = purpose.format(target=target, guess=claim.guess, receiver=receiver)
    return f"{who.name(seat)} claims to be the **{claim.noble}**{purpose}."


def _sighting(event: p.Shown, who: Names) -> str:
    holder, noble = who.name(event.holder), event.noble
    match event:
        case p.Saw():
            whom = "you are" if event.holder == event.seat else f"{holder} is"
            return f"🔒 You see that {whom} the **{noble}**."
        case p.Challenged():
            verdict = who.vary(PROOFS if event.was_true else CATCHES, event.round + event.holder)
            return f"⚔️ {who.name(event.challenger)} challenges. {verdict.format(holder, noble)}"
        case p.Exposed():
            return f"{who.name(event.seat)} exposes {holder} as the **{noble}**!"
        case p.Confessed(guess=guess) if guess is noble:
            return f"{holder} answers “the **{noble}**”, and is right."
        case p.Confessed(guess=guess):
            return f"{holder} answers “the {guess}”, but is the **{noble}**."
        case p.Escaped():
            return f"{holder} is the **{noble}**, who cannot be killed."
    return f"{holder} shows the **{noble}**."


def _consequence(event: Event, who: Names) -> str | None:
    match event:
        case p.Scored(seat, points):
            verb = "gains" if points > 0 else "loses"
            return f"{who.name(seat)} {verb} {counted(abs(points), 'point')}."
        case p.Paid(seat, receiver, points):
            return f"{points} points go from {who.name(seat)} to {who.name(receiver)}."
        case p.HuntFailed(seat):
            return f"{who.name(seat)} names the factions, and the hunt fails."
        case p.Forfeited(seat):
            return f"{who.name(seat)} will lose a turn."
        case p.Skipped(seat):
            return f"{who.name(seat)} sits this turn out."
    return None
