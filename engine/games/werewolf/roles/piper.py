"""The Piper charms the whole village."""

from engine.cards import Emblem, Ink
from engine.games.werewolf.pieces import Ending, Power, Rank, Side, Use
from engine.games.werewolf.role import RoleRules
from engine.games.werewolf.state import Village
from engine.games.werewolf.tactics import Judgement, aimed
from engine.games.werewolf.tonight import Night
from engine.moves import Seat
from engine.words import N_

CHARMED = "charmed"


class Piper(RoleRules):
    name = N_("Piper")
    a_role = N_("the Piper")
    emoji = "🪈"
    ink = Ink.BLACK
    emblem = Emblem.NOTES
    power = N_("Charms two players a night, and wins when all the other living are charmed.")
    briefing = N_("Charm two players each night. You win when everyone else alive is charmed.")
    question = N_("Whom will you charm?")
    hint = N_("The charmed learn who else is, but not who you are.")
    deed = N_("{name} plays for {target}.")
    labels = {"charm": N_("Also charm")}
    notes = {
        "charmed": N_("Charmed by the Piper: {names}"),
        "won": N_("**The Piper wins.** The whole village dances after {name}."),
    }

    side = Side.ALONE
    most = 1

    def targets(self, game: Village, seat: Seat) -> list[Seat]:
        return [other for other in game.others(seat) if other not in game.marked(CHARMED)]

    def night_powers(self, game: Village, seat: Seat) -> list[Power]:
        targets = self.targets(game, seat)
        return self.offer("charm", targets) if len(targets) > 1 else []

    def after_attacks(self, night: Night, seat: Seat, target: Seat | None) -> None:
        game = night.game
        if new := {each for each in (target, game.used(seat, "charm")) if each is not None}:
            game.mark(CHARMED, *sorted(new))
            charmed = [other for other in game.living if other in game.marked(CHARMED)]
            for listener in dict.fromkeys([seat, *charmed]):
                night.inform(self.note("charmed", listener, *charmed), lasting=True)

    def ending(self, game: Village) -> Ending | None:
        for piper in game.holders(self.role):
            if not self.targets(game, piper):
                return Ending(Rank.ALONE, (piper,), self.note("won", piper))
        return None

    # How a computer plays it

    lies = True

    def choose(self, mind: Judgement, targets: list[Seat]) -> Seat | None:
        """A charm is wasted on those whom the vote will take."""
        return mind.best({seat: 1.01 - mind.suspicion[seat] for seat in targets})

    def plan(self, mind: Judgement, power: Power) -> Use | None:
        first = mind.secrets.choices.get(mind.seat)
        return aimed(power, self.choose(mind, [s for s in power.targets if s != first]))
