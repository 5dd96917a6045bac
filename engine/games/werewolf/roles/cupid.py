"""The Cupid makes two players lovers."""

from engine.cards import Emblem, Ink
from engine.events import Circle
from engine.games.werewolf.pieces import Ending, Note, Power, Rank, Use, View
from engine.games.werewolf.role import RoleRules
from engine.games.werewolf.state import Village
from engine.games.werewolf.tactics import Clues, Judgement
from engine.games.werewolf.tonight import Night
from engine.moves import Seat
from engine.words import N_, NP_

LOVERS, MATCHMAKER = "lovers", "matchmaker"


class Cupid(RoleRules):
    name = N_("Cupid")
    a_role = NP_("in a sentence, like “the Seer”", "Cupid")
    emoji = "💘"
    ink = Ink.RED
    emblem = Emblem.PIERCED_HEART
    power = N_(
        "Makes two lovers on the first night. They die together, and win with Cupid as the "
        "last two alive."
    )
    briefing = N_(
        "Tonight you make two players lovers, who die together. You win with them, or with "
        "the village."
    )
    question = N_("Who will fall in love?")
    hint = N_("Choose two. If you choose only one, you are the other.")
    deed = N_("{name} aims an arrow at {target}.")
    labels = {"lover": N_("Other lover")}
    notes = {
        "bound": N_("You made {names} lovers."),
        "unbound": N_("You chose only yourself, so there are no lovers."),
        "love": N_("You love {target}. You die together, and win as the last two alive."),
        "grief": N_("{name} dies of a broken heart."),
        "won": N_("**The lovers win.** {names} are the last two alive."),
    }

    most = 1

    def wakes(self, game: Village, seat: Seat) -> bool:
        return game.round == 1

    def targets(self, game: Village, seat: Seat) -> list[Seat]:
        return game.living

    def night_powers(self, game: Village, seat: Seat) -> list[Power]:
        return self.offer("lover", game.living) if self.wakes(game, seat) else []

    def bind(self, night: Night, seat: Seat, target: Seat | None) -> None:
        game = night.game
        named = {each for each in (target, game.used(seat, "lover")) if each is not None}
        lovers = sorted(named | {seat} if len(named) == 1 else named)
        if len(lovers) == 2:
            game.mark(LOVERS, *lovers)
            game.mark(MATCHMAKER, seat)
            night.inform(self.note("bound", seat, *lovers), lasting=True)
            for lover, beloved in (lovers, lovers[::-1]):
                night.inform(self.note("love", lover, beloved), lasting=True)
        elif named:
            night.inform(self.note("unbound", seat))

    def deaths_that_follow(self, game: Village) -> list[Note]:
        alive = [lover for lover in game.marked(LOVERS) if lover in game.living]
        return [self.note("grief", *alive)] if len(alive) == 1 else []

    def circle(self, game: Village, seat: Seat) -> Circle | None:
        lovers = tuple(game.marked(LOVERS))
        return Circle(N_("The lovers"), lovers, "the-lovers") if seat in lovers else None

    def ending(self, game: Village) -> Ending | None:
        lovers = game.marked(LOVERS)
        if not lovers or lovers != game.living:
            return None
        (cupid,) = game.marked(MATCHMAKER)
        return Ending(Rank.LOVERS, (*lovers, cupid), self.note("won", cupid, *lovers))

    # How a computer plays it

    kills_wolves = True

    def infer(self, clues: Clues, note: Note, view: View) -> None:
        if note.what == "love":
            clues.dear.update(note.others)

    def choose(self, mind: Judgement, targets: list[Seat]) -> Seat | None:
        return mind.chance.choice(mind.others)

    def plan(self, mind: Judgement, power: Power) -> Use | None:
        first = mind.secrets.choices.get(mind.seat)
        return Use(power.key, mind.chance.choice([s for s in power.targets if s != first]))
