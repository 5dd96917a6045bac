"""The events of Nobles in words: as the table hears them, and as the recap tells them."""

from engine.events import Event
from engine.games.nobles import pieces as p
from engine.games.nobles.pieces import KILL, Noble
from engine.games.nobles.words import icon, the, the_faction
from engine.moves import Seat
from engine.scene import Chapter, Honour, Names, Narrator, Scene, most
from engine.text import listed, literal
from engine.words import N_, _, ngettext

CLAIMS = {
    Noble.KING: N_("{name} claims {the_noble}, for 3 points."),
    Noble.QUEEN: N_("{name} claims {the_noble}, for 2 points."),
    Noble.PRINCE: N_("{name} claims {the_noble}, for 1 point."),
    Noble.PROTECTOR: N_("{name} claims {the_noble}, to be safe from swaps."),
    Noble.INVESTIGATOR: N_("{name} claims {the_noble}, to see {target}'s card."),
    Noble.THIEF: N_("{name} claims {the_noble}, to take 2 points from {target}."),
    Noble.IMPERSONATOR: N_("{name} claims {the_noble}, to swap with {target}."),
    Noble.ASSASSIN: N_("{name} claims {the_noble}, and names {target} as {the_guess}."),
    Noble.HERALD: N_("{name} claims {the_noble}, to replace {target}'s card."),
    Noble.BISHOP: N_("{name} claims {the_noble}, to make {target} pay {receiver} 2 points."),
    Noble.INQUISITOR: N_("{name} claims {the_noble}, to question {target}."),
    Noble.WITCH_HUNTER_GENERAL: N_("{name} claims {the_noble}, to name every faction."),
}
PROOFS = (
    N_("{challenger} challenges, but {name} is {the_noble}."),
    N_("{challenger} doubts it, but {name} is {the_noble}."),
)
CATCHES = (
    N_("{challenger} catches {name}, who is really {the_noble}."),
    N_("{challenger} unmasks {name}, who is really {the_noble}."),
)


class NoblesNarrator(Narrator[p.View]):
    def narrate(self, event: Event, who: Names) -> str | None:
        match event:
            case p.Dealt(cards) if who.viewer is None:
                dealt = (f"{who.name(seat)} ({noble})" for seat, noble in enumerate(cards))
                return _("Dealt: {cards}.", cards=", ".join(dealt))
            case p.Claimed(seat, claim):
                return claim_in_words(seat, claim, who)
            case p.Shown():
                return _sighting(event, who)
            case p.Looked(seat, holder, just_drawn=False) if holder == seat:
                return _("{name} looks at their card.", name=who.name(seat))
            case p.Looked(seat, holder, just_drawn=False):
                return _(
                    "{name} sees {target}'s card.", name=who.name(seat), target=who.name(holder)
                )
            case p.Replaced(seat, seen=True):
                return _("{name} redraws, and looks.", name=who.name(seat))
            case p.Replaced(seat):
                return _("{name} gets a new card, unseen.", name=who.name(seat))
            case p.Swapped(seat, target):
                return "🔄 " + _(
                    "{name} swaps with {target}.", name=who.name(seat), target=who.name(target)
                )
            case p.Killed(seat, victim, noble):
                return "🗡️ " + ngettext(
                    "{name} kills {the_noble}, for {count} point. {target} draws, unseen.",
                    "{name} kills {the_noble}, for {count} points. {target} draws, unseen.",
                    KILL,
                    name=who.name(seat),
                    the_noble=the(noble),
                    target=who.name(victim),
                )
            case p.Missed(target, guess):
                return _(
                    "A miss: {name} is not {the_noble}.",
                    name=who.name(target),
                    the_noble=the(guess),
                )
        return _consequence(event, who) or super().narrate(event, who)

    def tell_player(self, event: Event, who: Names) -> str | None:
        """A message can be scrolled back to, so it never says which card, or whose."""
        match event:
            case p.Swapped(target=seat) if seat == who.viewer:
                return "🔄 " + _("{name}, someone has swapped cards with you.", name=who.name(seat))
            case p.Killed(victim=seat) if seat == who.viewer:
                return "🗡️ " + _(
                    "{name}, your card was killed. You have a new one, unseen.", name=who.name(seat)
                )
            case p.NotDrawn():
                return "🎲 " + _("Several of you challenged, and someone else was drawn by lot.")
            case p.Saw(holder, seat=seat) if holder != seat:
                return "🔍 " + _("The card you asked to see is in your hand, but not for long.")
        return None

    def secret(self, scene: Scene[p.View]) -> str:
        view = scene.view
        card = view.face_up[scene.seat] if view.face_up else None
        return " · ".join(str(part) for part in (card, view.faction) if part is not None)

    def result(self, scene: Scene[p.View]) -> str:
        assert scene.outcome
        winners, scores = scene.outcome.winners, scene.outcome.scores
        names = scene.names(winners)
        if not scores:
            return "🔥 " + _(
                "{name} names every faction, and wins for the Witch Hunters.", name=names
            )
        if len(winners) > 1:
            return "🏆 " + ngettext(
                "{names} tie on {count} point, and share the win.",
                "{names} tie on {count} points, and share the win.",
                max(scores),
                names=names,
            )
        return "🏆 " + ngettext(
            "{name} wins, with {count} point.",
            "{name} wins, with {count} points.",
            max(scores),
            name=names,
        )

    def last_move(self, scene: Scene[p.View]) -> list[str]:
        """What ended the game: a hunt, the last round, a kill or the shrinking deck."""
        view = scene.view
        if view.reckoning and view.reckoning.hunter is not None:
            return super().last_move(scene)[-1:]
        if view.deck:
            return [_("The last round is over.")]
        last = next(e for e in reversed(scene.events) if isinstance(e, p.Killed | p.Milled))
        kill = [self.narrate(last, scene) or ""] if isinstance(last, p.Killed) else []
        return [*kill, _("The deck has run out.")]

    def heading(self, event: Event, who: Names) -> str | None:
        if isinstance(event, p.TurnBegan):
            name = literal(who.label(event.seat))
            return _("Round {number} · {name}", number=event.round, name=name)
        return None

    def recall(self, event: Event, who: Names) -> str | None:
        match event:
            case p.Sworn(seat, faction):
                return _(
                    "{name} is with {the_faction}.",
                    name=who.name(seat),
                    the_faction=the_faction(faction),
                )
            case p.Bluffed(seat, noble):
                return "🎭 " + _(
                    "Not so: {name} is {the_noble}.", name=who.name(seat), the_noble=the(noble)
                )
            case p.Saw(noble=noble):
                return "-# " + _("It is {the_noble}.", the_noble=the(noble))
            case p.Drew(seat, noble):
                return "-# " + _(
                    "{name} is now {the_noble}.", name=who.name(seat), the_noble=the(noble)
                )
            case p.Accused(seat, named):
                guesses = listed(f"{who.name(other)} ({faction})" for other, faction in named)
                return _("{name} names {guesses}.", name=who.name(seat), guesses=guesses)
        return self.narrate(event, who)

    def history(self, scene: Scene[p.View]) -> list[Chapter]:
        chapters = super().history(scene)
        note = _("Only this turn and the last are kept. The rest is for you to remember.")
        return [Chapter(_("A game of memory"), [note]), *chapters]

    def recap(self, scene: Scene[p.View]) -> list[Chapter]:
        return super().history(scene)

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
            *most(_("Great pretender"), unpunished, _("false claims that nobody called: {count}")),
            *most(_("Never forgets a face"), sharp, _("false claims caught: {count}")),
            *most(_("Lost the thread"), rash, _("true claims challenged: {count}"), least=2),
            *most(_("Cloak and dagger"), killers, _("kills: {count}")),
        ]


def claim_in_words(seat: Seat, claim: p.Claim, who: Names) -> str:
    target, receiver = ("" if s is None else who.name(s) for s in (claim.target, claim.receiver))
    return _(
        CLAIMS[claim.noble],
        name=who.name(seat),
        the_noble=the(claim.noble),
        target=target,
        receiver=receiver,
        the_guess=the(claim.guess) if claim.guess else "",
    )


def _sighting(event: p.Shown, who: Names) -> str | None:
    card = {"name": who.name(event.holder), "the_noble": the(event.noble)}
    match event:
        case p.Saw():
            return None
        case p.Challenged():
            verdict = who.vary(PROOFS if event.was_true else CATCHES, event.round + event.holder)
            words = _(verdict, challenger=who.name(event.challenger), **card)
        case p.Exposed(seat=seat):
            words = _("{accuser} exposes {name} as {the_noble}.", accuser=who.name(seat), **card)
        case p.Confessed(guess=guess) if guess is event.noble:
            words = _("{name} answers {the_noble}, and is right.", **card)
        case p.Confessed(guess=guess):
            words = _(
                "{name} answers {the_guess}, but is {the_noble}.", the_guess=the(guess), **card
            )
        case p.Escaped():
            words = _("{name} is {the_noble}, who cannot be killed.", **card)
        case _:
            words = _("{name} shows {the_noble}.", **card)
    return f"{icon(event.noble)} {words}"


def _consequence(event: Event, who: Names) -> str | None:
    match event:
        case p.Scored(seat, points) if points > 0:
            return ngettext(
                "{name} gains {count} point.",
                "{name} gains {count} points.",
                points,
                name=who.name(seat),
            )
        case p.Scored(seat, points):
            return ngettext(
                "{name} loses {count} point.",
                "{name} loses {count} points.",
                -points,
                name=who.name(seat),
            )
        case p.Paid(seat, receiver, points):
            return ngettext(
                "{name} pays {receiver} {count} point.",
                "{name} pays {receiver} {count} points.",
                points,
                name=who.name(seat),
                receiver=who.name(receiver),
            )
        case p.HuntFailed(seat):
            return _("{name} names the factions, and the hunt fails.", name=who.name(seat))
        case p.Forfeited(seat):
            return _("{name} will miss a turn.", name=who.name(seat))
        case p.Skipped(seat):
            return _("{name} misses a turn.", name=who.name(seat))
        case p.Milled():
            return _("The round ends, and a card leaves the deck.")
    return None
