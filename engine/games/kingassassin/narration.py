"""King and Assassin's events in words, as they happen and in the recap."""

from collections.abc import Sequence

from engine.cards import JOKER, playing_face
from engine.events import Event
from engine.games.kingassassin import pieces as p
from engine.games.kingassassin.pieces import ASSASSIN, KING, ROOM_NAMES, Part, Route, Team, team_of
from engine.scene import Honour, Names, Narrator, Scene, most
from engine.text import counted

BADGES = {Team.RED: "🔴", Team.BLACK: "⚫", Team.GAMBLER: "🃏"}
TITLES = {KING: "the King", ASSASSIN: "the Assassin", JOKER: "the Gambler"}
OPENINGS = (
    "The doors swing shut.",
    "The guards bar the doors.",
    "A key turns in the lock.",
    "The hourglass is turned.",
)
HURRIES = {
    60: "⏳ One minute left.",
    30: "⏳ Thirty seconds. Is this the leader you want?",
    10: "⏳ Ten seconds!",
}


def describe(glimpse: p.Glimpse) -> str:
    badge, card = BADGES[glimpse.team], glimpse.card
    if card is None:
        return f"{badge} {'neither colour' if glimpse.team is Team.GAMBLER else glimpse.team}"
    return (
        f"{badge} **{TITLES[card]}**" if card in TITLES else f"{badge} {playing_face(card).label}"
    )


def noun(part: Part) -> str:
    return part.name.lower()


class KingAndAssassinNarrator(Narrator[p.View]):
    def narrate(self, event: Event, who: Names) -> str | None:
        match event:
            case p.RoundBegan(number, minutes, hostages) if who.viewer is None:
                return (
                    f"🚪 **Round {number}.** Go to your room. {who.vary(OPENINGS, number)} "
                    f"In {counted(minutes, 'minute')}, "
                    f"each room sends {counted(hostages, 'hostage')}."
                )
            case p.Showed(seat, int(target), glimpse) if who.viewer == seat:
                return f"🔒 You show {who.name(target)} your {noun(_part_of(glimpse))}."
            case p.Showed(seat, int(), glimpse):
                return f"🔒 {who.name(seat)} shows you {describe(glimpse)}."
            case p.Offered(seat, target, part) if who.viewer == seat:
                return f"🔒 You offer {who.name(target)} your {noun(part)} for theirs."
            case p.Offered(seat, _, part):
                return f"🔒 {who.name(seat)} will show you their {noun(part)} if you show yours."
            case p.DoorsLocked(None):
                return "🔐 The last hostages cross, and the doors are locked. Everyone shows."
            case p.DoorsLocked(int(gambler)):
                return (
                    f"🔐 The last hostages cross, and the doors are locked. "
                    f"{who.name(gambler)} is the Gambler, and must now say who has won. No hints!"
                )
            case p.Predicted(seat, None):
                return f"{who.name(seat)} makes no prediction, and loses."
            case p.Predicted(seat, team):
                return f"{who.name(seat)} bets on {team}."
        return _in_a_room(event, who)

    def result(self, scene: Scene[p.View]) -> str:
        assert scene.outcome
        return f"{ending(scene)}\nWell played, {scene.names(scene.outcome.winners)}."

    def heading(self, event: Event, who: Names) -> str | None:
        if isinstance(event, p.DoorsLocked):
            return "The end"
        return f"Round {event.number}" if isinstance(event, p.RoundBegan) else None

    def recall(self, event: Event, who: Names) -> str | None:
        match event:
            case p.Dealt(seat, card):
                return f"{who.name(seat)}: {describe(p.Glimpse(team_of(card), card))}"
            case p.Gathered(room, seats):
                return f"**{ROOM_NAMES[room]}:** {who.names(seats)}."
            case p.Showed(seat, int(target), glimpse):
                return f"{who.name(seat)} shows {who.name(target)} {describe(glimpse)}."
            case p.Offered(seat, target, part):
                return f"-# {who.name(seat)} offers {who.name(target)} a swap of {noun(part)}s."
            case p.Led(room, leader, Route.VOTED, by):
                office = f"leader of the {ROOM_NAMES[room]}"
                return f"⭐ {who.names(by)} vote {who.name(leader)} {office}."
            case p.DoorsLocked():
                return "The last hostages cross, and the doors are locked."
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
        return [
            *most("Confidant", confidants, "shown {} cards in private", least=2),
            *most("Well travelled", travellers, "a hostage {} times", least=2),
            *most("People's choice", (led.leader for led in votes), "votes won: {}"),
            *([Honour("Incognito", secretive, "never showed their card")] if secretive else []),
        ]


def _in_a_room(event: Event, who: Names) -> str | None:
    match event:
        case p.Gathered(_, _, arrivals) if arrivals:
            return f"Through the door: {who.names(arrivals)}."
        case p.Showed(seat, None, glimpse):
            return f"{who.name(seat)} shows the whole room {describe(glimpse)}."
        case p.Pointed(seat, None):
            return f"{who.name(seat)} stops pointing."
        case p.Pointed(seat, int(target)):
            whom = "themselves" if target == seat else who.name(target)
            return f"{who.name(seat)} points at {whom}."
        case p.LeadOffered(leader, heir):
            return f"{who.name(leader)} offers {who.name(heir)} the lead."
        case p.LeadKept(leader):
            return f"The handover is off. {who.name(leader)} still leads."
        case p.Led():
            return _succession(event, who)
        case p.Warned(seconds):
            return HURRIES[seconds]
        case p.BellRang(leader, hostages):
            return f"🔔 **Time!** {who.name(leader)}, name {counted(hostages, 'hostage')}."
        case p.Sent(leader, hostages, drawn=True):
            return f"{who.name(leader)} ran out of time. The lot falls on {who.names(hostages)}."
        case p.Sent(leader, hostages):
            return f"{who.name(leader)} sends {who.names(hostages)} to the other room."
    return None


def _succession(led: p.Led, who: Names) -> str:
    leader = who.name(led.leader)
    match led.route:
        case Route.NAMED:
            return f"⭐ {who.names(led.by)} names {leader} leader."
        case Route.HANDED:
            return f"⭐ {who.names(led.by)} hands the lead to {leader}."
        case Route.VOTED:
            return f"⭐ {len(led.by)} fingers point at {leader}, who now leads."
        case Route.DRAWN:
            return f"⭐ Nobody was named, so {leader} is drawn to lead."


def _part_of(glimpse: p.Glimpse) -> Part:
    return Part.COLOUR if glimpse.card is None else Part.CARD


def ending(scene: Scene[p.View]) -> str:
    view = scene.view
    holders = {glimpse.card: scene.name(seat) for seat, glimpse in view.known.items()}
    king, assassin = f"the King, {holders[KING]}", f"The Assassin, {holders[ASSASSIN]},"
    if view.winner is Team.BLACK:
        verdict = f"🗡️ **Black wins!** {assassin} is in the room with {king}."
    else:
        verdict = f"🛡️ **Red wins!** {assassin} is a locked door away from {king}."
    if view.gambler is None:
        return verdict
    fate = "wins too" if view.prediction is view.winner else "loses"
    bet = f"bet on {view.prediction}" if view.prediction else "made no bet"
    return f"{verdict}\n🃏 The Gambler, {holders[JOKER]}, {bet} and {fate}."
