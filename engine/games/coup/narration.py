"""Coup's events in words: as the table hears them, and as the recap tells them."""

from engine.events import Event
from engine.games.coup import pieces as p
from engine.games.coup.pieces import Deed, Faction
from engine.games.coup.words import badge, named, the
from engine.scene import Honour, Names, Narrator, Scene, most
from engine.words import N_, _, ngettext

DEEDS = {
    Deed.INCOME: N_("{name} takes Income."),
    Deed.FOREIGN_AID: N_("{name} asks for Foreign Aid."),
    Deed.COUP: N_("{name} launches a Coup against {target}."),
    Deed.TAX: N_("{name} claims the **Duke**, to collect Tax."),
    Deed.ASSASSINATE: N_("{name} claims the **Assassin**, to strike at {target}."),
    Deed.STEAL: N_("{name} claims the **Captain**, to steal from {target}."),
    Deed.SWAP: N_("{name} claims the **Ambassador**, to swap cards."),
    Deed.EXCHANGE: N_("{name} claims the **Inquisitor**, to exchange a card."),
    Deed.EXAMINE: N_("{name} claims the **Inquisitor**, to examine {target}."),
    Deed.CONVERT: N_("{name} pays to convert {target}."),
    Deed.EMBEZZLE: N_("{name} claims to hold **no Duke**, to take the reserve."),
}
JOININGS = {
    Faction.LOYALIST: N_("{name} joins the Loyalists."),
    Faction.REFORMIST: N_("{name} joins the Reformists."),
}
PROOFS = (
    N_("{challenger} challenges, but {name} shows {the_card}."),
    N_("{challenger} doubts it, and is wrong: {name} shows {the_card}."),
    N_("{challenger} calls it a bluff. {name} calmly shows {the_card}."),
)
CATCHES = (
    N_("{challenger} challenges. Caught! {name} does not hold {the_card}."),
    N_("{challenger} calls the bluff: {name} does not hold {the_card}."),
    N_("{challenger} doubts it, and is right: {name} cannot show {the_card}."),
)
DENIAL_PROVED = N_("{challenger} challenges, but {name} has no Duke: {cards}.")
DENIAL_CAUGHT = N_("{challenger} challenges. Caught! {name} shows {cards}.")
REPLACED = N_("{name} makes {target} replace the card.")
RELEASED = N_("{name} lets {target} keep the card.")
EXITS = (
    N_("{name} has no friends left at court, and is out."),
    N_("The gates close behind {name}, who is out."),
    N_("{name} is out, and leaves the city by night."),
    N_("Nobody at court remembers {name}, who is out."),
    N_("{name} is out, and takes up gardening."),
)


class CoupNarrator(Narrator[p.View]):
    def narrate(self, event: Event, who: Names) -> str | None:
        match event:
            case p.Acted(_, seat, act) if act.target == seat:
                return _("{name} pays to change sides.", name=who.name(seat))
            case p.Acted(_, seat, act):
                target = "" if act.target is None else who.name(act.target)
                return _(DEEDS[act.deed], name=who.name(seat), target=target)
            case p.Blocked(seat, card):
                blocks = _(
                    "{name} blocks with {the_card}.", name=who.name(seat), the_card=the(card)
                )
                return f"🛡️ {blocks}"
            case p.Challenged() if event.shown:
                return "⚔️ " + _(
                    DENIAL_PROVED if event.held else DENIAL_CAUGHT,
                    challenger=who.name(event.challenger),
                    name=who.name(event.claimant),
                    cards=named(event.shown),
                )
            case p.Examined(inquisitor, seat, replaced):
                verdict = REPLACED if replaced else RELEASED
                return _(verdict, name=who.name(inquisitor), target=who.name(seat))
            case p.Converted(seat, faction):
                return f"{badge(faction)} " + _(JOININGS[faction], name=who.name(seat))
            case p.Challenged(turn, challenger, claimant, card, held):
                return "⚔️ " + _(
                    who.vary(PROOFS if held else CATCHES, turn),
                    challenger=who.name(challenger),
                    name=who.name(claimant),
                    the_card=the(card),
                )
            case p.BlockStood():
                return _("The block stands.")
            case p.Gained() | p.Refunded() | p.Embezzled():
                return _coins(event, who)
            case p.Swapped(seat):
                return _("{name} has swapped cards.", name=who.name(seat))
            case p.Lost(seat, card):
                return _("{name} loses {the_card}.", name=who.name(seat), the_card=the(card))
            case p.WentOut(seat, place):
                return "💀 " + _(who.vary(EXITS, place), name=who.name(seat))
        return super().narrate(event, who)

    def tell_player(self, event: Event, who: Names) -> str | None:
        match event:
            case p.WentOut(seat) if seat == who.viewer:
                return "💀 " + _("You have lost your last card, and are out.")
            case p.Examined(inquisitor, seat, True) if seat == who.viewer:
                return _("{name} has made you replace your card.", name=who.name(inquisitor))
            case p.Shown(seat, inquisitor, card) if inquisitor == who.viewer:
                return "🔒 " + _(
                    "{name} shows you {the_card}.", name=who.name(seat), the_card=the(card)
                )
            case p.BlockLapsed(card=card):
                return "🛡️ " + _(
                    "{name}, a challenge came before your block. Block with {the_card} again?",
                    name=who.name(event.seat),
                    the_card=the(card),
                )
        return None

    def secret(self, scene: Scene[p.View]) -> str:
        return named(scene.view.hand)

    def result(self, scene: Scene[p.View]) -> str:
        assert scene.outcome
        return "🏆 " + _("{name} rules the city.", name=scene.names(scene.outcome.winners))

    def last_move(self, scene: Scene[p.View]) -> list[str]:
        blow = next(e for e in reversed(scene.events) if isinstance(e, p.Acted | p.Challenged))
        return [self.narrate(blow, scene) or ""]

    def heading(self, event: Event, who: Names) -> str | None:
        return _("Turn {number}", number=event.number) if isinstance(event, p.TurnBegan) else None

    def recall(self, event: Event, who: Names) -> str | None:
        match event:
            case p.Holds(seat, cards):
                return "-# " + _("{name} holds {cards}.", name=who.name(seat), cards=named(cards))
            case p.Drew(seat, cards):
                return "-# " + _("{name} draws {cards}.", name=who.name(seat), cards=named(cards))
            case p.Shown(seat, inquisitor, card):
                return "🔒 " + _(
                    "{name} shows {the_card} to {inquisitor}.",
                    name=who.name(seat),
                    the_card=the(card),
                    inquisitor=who.name(inquisitor),
                )
            case p.Bluffed(seat, card, denied=True):
                return "🎭 " + _(
                    "A bluff: {name} holds {the_card}.", name=who.name(seat), the_card=the(card)
                )
            case p.Bluffed(seat, card):
                return "🎭 " + _(
                    "A bluff: {name} does not hold {the_card}.",
                    name=who.name(seat),
                    the_card=the(card),
                )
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
            *most(_("Silver tongue"), unpunished, _("bluffs that nobody called: {count}")),
            *most(_("Lie detector"), sharp, _("bluffs caught: {count}")),
            *most(_("Trust issues"), rash, _("honest players challenged: {count}"), least=2),
            *most(_("Sticky fingers"), loot, _("coins stolen: {count}"), least=3),
        ]


def _coins(event: p.Gained | p.Refunded | p.Embezzled, who: Names) -> str | None:
    name, coins = who.name(event.seat), event.coins
    if isinstance(event, p.Refunded):
        return ngettext(
            "{name} gets {count} coin back.", "{name} gets {count} coins back.", coins, name=name
        )
    if isinstance(event, p.Embezzled):
        return ngettext(
            "{name} takes {count} coin from the reserve.",
            "{name} takes {count} coins from the reserve.",
            coins,
            name=name,
        )
    if event.victim is not None:
        return ngettext(
            "{name} takes {count} coin from {victim}.",
            "{name} takes {count} coins from {victim}.",
            coins,
            name=name,
            victim=who.name(event.victim),
        )
    if coins == p.TERMS[Deed.INCOME].coins:
        return None
    return ngettext("{name} gains {count} coin.", "{name} gains {count} coins.", coins, name=name)
