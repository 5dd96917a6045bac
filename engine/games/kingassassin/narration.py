"""King and Assassin's events in words, as they happen and in the recap."""

from collections.abc import Sequence

from engine.cards import JOKER
from engine.events import Event
from engine.games.kingassassin import pieces as p
from engine.games.kingassassin.pieces import ASSASSIN, KING, Part, Route, Team, team_of
from engine.games.kingassassin.words import THE_ROLE, describe, marked_room
from engine.scene import Honour, Names, Narrator, Scene, most
from engine.words import N_, _, ngettext

OPENINGS = (
    N_("The doors swing shut."),
    N_("The guards bar the doors."),
    N_("A key turns in the lock."),
    N_("The hourglass is turned."),
)
HURRIES = {
    60: N_("One minute left."),
    30: N_("Thirty seconds. Is this the leader you want?"),
    10: N_("Ten seconds!"),
}
OFFERS_MADE = {
    Part.CARD: N_("You ask {name} to swap cards."),
    Part.COLOUR: N_("You ask {name} to swap colours."),
}
OFFERS_HEARD = {
    Part.CARD: N_("{name} will show you their card if you show yours."),
    Part.COLOUR: N_("{name} will show you their colour if you show yours."),
}
OFFERS_RECALLED = {
    Part.CARD: N_("{name} offers {target} a swap of cards."),
    Part.COLOUR: N_("{name} offers {target} a swap of colours."),
}
BETS = {
    Team.RED: N_("{name} bets on red."),
    Team.BLACK: N_("{name} bets on black."),
    None: N_("{name} makes no bet."),
}
SUCCESSIONS = {
    Route.NAMED: N_("{names} makes {leader} leader."),
    Route.HANDED: N_("{names} hands the lead to {leader}."),
    Route.VOTED: N_("The room makes {leader} leader."),
    Route.DRAWN: N_("Nobody was named, so {leader} is drawn to lead."),
}
STANDING_IN = {
    KING: N_("The King was not dealt, so the Heir stood in."),
    ASSASSIN: N_("The Assassin was not dealt, so the Understudy stood in."),
}
CROSSINGS = (N_("Into the Great Hall: {names}."), N_("Into the Rose Garden: {names}."))


class KingAndAssassinNarrator(Narrator[p.View]):
    def narrate(self, event: Event, who: Names) -> str | None:
        match event:
            case p.RoundBegan(number) if who.viewer is None:
                call = _("**Round {number}.** Go to your room.", number=number)
                return f"🚪 {call} {_(who.vary(OPENINGS, number))}"
            case p.Showed(seat, int(target), glimpse) if who.viewer == seat:
                if glimpse.card is None:
                    return "🔒 " + _("You show {name} your colour.", name=who.name(target))
                return "🔒 " + _("You show {name} your card.", name=who.name(target))
            case p.Showed(seat, int(), glimpse):
                shown = describe(glimpse)
                return "🔒 " + _("{name} shows you: {card}", name=who.name(seat), card=shown)
            case p.Offered(seat, target, part) if who.viewer == seat:
                return "🤝 " + _(OFFERS_MADE[part], name=who.name(target))
            case p.Offered(seat, part=part):
                return "🤝 " + _(OFFERS_HEARD[part], name=who.name(seat))
            case p.Crossed(arrivals):
                crossings = zip(CROSSINGS, arrivals, strict=True)
                return "\n".join(_(words, names=who.names(seats)) for words, seats in crossings)
            case p.DoorsLocked(None):
                return "🔐 " + _("The doors are locked. Everyone shows their card.")
            case p.DoorsLocked(int(gambler)):
                return "🔐 " + _(
                    "The doors are locked. {name} is the Gambler, and must bet. No hints!",
                    name=who.name(gambler),
                )
            case p.Predicted(seat, team):
                return "🃏 " + _(BETS[team], name=who.name(seat))
        return _leadership(event, who) or _in_a_room(event, who)

    def tell_player(self, event: Event, who: Names) -> str | None:
        match event:
            case p.Showed(target=int(target)) | p.Offered(target=target) if target == who.viewer:
                return self.narrate(event, who)
            case p.LeadOffered(leader, heir) if heir == who.viewer:
                return "⭐ " + _("{name} offers you the lead.", name=who.name(leader))
            # A leader who is drawn at the bell hears of it with the bell.
            case p.Led(leader=leader, route=route) if leader == who.viewer and route != Route.DRAWN:
                return "⭐ " + _("You lead your room. At the bell, you choose who leaves it.")
            case p.BellRang(leader, hostages) if leader == who.viewer:
                return "🔔 " + ngettext(
                    "**Time!** You lead your room: name {count} hostage now.",
                    "**Time!** You lead your room: name {count} hostages now.",
                    hostages,
                )
            case p.Sent(hostages=sent) if who.viewer in sent:
                return "🚪 " + _("You are a hostage, and will cross to the other room.")
        return None

    def secret(self, scene: Scene[p.View]) -> str:
        return describe(scene.view.known[scene.seat])

    def result(self, scene: Scene[p.View]) -> str:
        return "\n".join([*_teams_result(scene), *_loners_results(scene)])

    def last_move(self, scene: Scene[p.View]) -> list[str]:
        last = (event for event in scene.events if isinstance(event, p.Crossed | p.Predicted))
        return [self.narrate(event, scene) or "" for event in last]

    def heading(self, event: Event, who: Names) -> str | None:
        if isinstance(event, p.DoorsLocked):
            return _("The end")
        return _("Round {number}", number=event.number) if isinstance(event, p.RoundBegan) else None

    def recall(self, event: Event, who: Names) -> str | None:
        match event:
            case p.Dealt(seat, card):
                return f"{who.name(seat)} · {describe(p.Glimpse(team_of(card), card))}"
            case p.LeftUndealt(card):
                return _undealt(card)
            case p.Gathered(room, seats):
                return f"{marked_room(room)} · {who.names(seats)}"
            case p.Showed(seat, int(target), glimpse) if who.viewer not in (seat, target):
                names = {"name": who.name(seat), "target": who.name(target)}
                return _("{name} shows {target}: {card}", card=describe(glimpse), **names)
            case p.Offered(seat, target, part):
                names = {"name": who.name(seat), "target": who.name(target)}
                return "-# " + _(OFFERS_RECALLED[part], **names)
            case p.Led(leader=leader, route=Route.VOTED, by=by):
                names = {"names": who.names(by), "leader": who.name(leader)}
                return "⭐ " + _("{names} vote for {leader}, who leads.", **names)
            case p.DoorsLocked():
                return _("The doors are locked.")
            case p.RoundBegan() | p.Pointed() | p.Warned() | p.BellRang():
                return None
        return self.narrate(event, who)

    def honours(self, scene: Scene[p.View]) -> Sequence[Honour]:
        shows = [event for event in scene.events if isinstance(event, p.Showed)]
        sendings = [event for event in scene.events if isinstance(event, p.Sent)]
        votes = [e for e in scene.events if isinstance(e, p.Led) and e.route is Route.VOTED]
        confidants = [show.target for show in shows if show.target is not None]
        travellers = [seat for sent in sendings for seat in sent.hostages]
        secretive = tuple(
            seat
            for seat, glimpse in scene.view.known.items()
            if glimpse.card in (KING, ASSASSIN) and all(show.seat != seat for show in shows)
        )
        incognito = Honour(_("Incognito"), secretive, _("never showed their card"))
        return [
            *most(_("Confidant"), confidants, _("cards seen in private: {count}"), least=2),
            *most(_("Well travelled"), travellers, _("times a hostage: {count}"), least=2),
            *most(_("People's choice"), (led.leader for led in votes), _("votes won: {count}")),
            *([incognito] if secretive else []),
        ]


def _teams_result(scene: Scene[p.View]) -> list[str]:
    view = scene.view
    seats = {glimpse.card: seat for seat, glimpse in view.known.items()}
    king, assassin = (seats[p.playing(card, view.undealt)] for card in (KING, ASSASSIN))
    together = any(king in roster and assassin in roster for roster in view.rosters)
    both = {"king": scene.name(king), "assassin": scene.name(assassin)}
    if together:
        how = _("The Assassin, {assassin}, is in the room with the King, {king}.", **both)
        lines = ["🗡️ " + _("**Black wins!**"), how]
        lapse = _("But the Assassin never swapped with the Poisoner.")
    else:
        how = _("The King, {king}, is a locked door away from the Assassin, {assassin}.", **both)
        lines = ["🛡️ " + _("**Red wins!**"), how]
        lapse = _("But the King never swapped with the Physician.")
    if view.winner is None:
        lines = ["💀 " + _("**Both teams lose!**"), how, lapse]
    if view.undealt in STANDING_IN:
        lines.append(_(STANDING_IN[view.undealt]))
    elif view.undealt is not None:
        lines.append(_undealt(view.undealt))
    return lines


def _loners_results(scene: Scene[p.View]) -> list[str]:
    assert scene.outcome
    lines = []
    for seat, glimpse in scene.view.known.items():
        name, won = scene.name(seat), seat in scene.outcome.winners
        if glimpse.card == JOKER:
            if not won:
                lines.append("🃏 " + _("The Gambler, {name}, loses.", name=name))
            else:
                lines.append("🃏 " + _("The Gambler, {name}, wins too.", name=name))
        elif glimpse.card in p.WISHES and won:
            the_card = _(THE_ROLE[glimpse.card])
            lines.append("⚪ " + _("{name} wins as {the_card}.", name=name, the_card=the_card))
    return lines


def _undealt(card: int) -> str:
    return _("Not dealt: {card}", card=describe(p.Glimpse(team_of(card), card)))


def _leadership(event: Event, who: Names) -> str | None:
    match event:
        case p.Pointed(seat, None):
            return _("{name} stops pointing.", name=who.name(seat))
        case p.Pointed(seat, target) if target == seat:
            return _("{name} wants to lead.", name=who.name(seat))
        case p.Pointed(seat, int(target)):
            return _("{name} points at {target}.", name=who.name(seat), target=who.name(target))
        case p.LeadOffered(leader, heir):
            return _("{name} offers {heir} the lead.", name=who.name(leader), heir=who.name(heir))
        case p.LeadKept(leader):
            return _("The handover is off. {name} still leads.", name=who.name(leader))
        case p.Led(leader=leader, route=route, by=by):
            return "⭐ " + _(SUCCESSIONS[route], names=who.names(by), leader=who.name(leader))
    return None


def _in_a_room(event: Event, who: Names) -> str | None:
    match event:
        case p.Gathered(arrivals=arrivals) if arrivals:
            return _("Through the door: {names}.", names=who.names(arrivals))
        case p.Showed(seat, None, glimpse):
            return _("{name} shows the room: {card}", name=who.name(seat), card=describe(glimpse))
        case p.Warned(seconds):
            return "⏳ " + _(HURRIES[seconds])
        case p.BellRang(leader, hostages):
            return "🔔 " + ngettext(
                "**Time!** {name}, name {count} hostage.",
                "**Time!** {name}, name {count} hostages.",
                hostages,
                name=who.name(leader),
            )
        case p.Sent(leader, sent, drawn):
            names = {"name": who.name(leader), "names": who.names(sent)}
            if drawn:
                return _("{name} ran out of time, so luck picks {names}.", **names)
            return _("{name} sends {names} to the other room.", **names)
    return None
