"""One person at Werewolf for five, with habits for each card: what to claim, and how to vote.

Where it has no habit it reasons as `smart` does, since nothing plain can weigh the claims.
"""

from engine.games.werewolf import GAME
from engine.games.werewolf import pieces as p
from engine.games.werewolf.computer import SMART, Mind
from engine.games.werewolf.pieces import Role
from tests.bench.counters.family import Family

CARDS = ("werewolf", "seer", "villager")


class Person(Mind):
    def __init__(self, habits, seen, chance):
        super().__init__(seen, chance, SMART)
        self.habits = habits

    def habit(self, name):
        return getattr(self.habits, f"{self.secrets.role.lower()}_{name}")

    def pick(self, whom):
        view = self.view
        rivals = [seat for seat in view.claimants(Role.SEER) if seat in self.others]
        if whom == "claimant" and rivals:
            return rivals[0]
        if whom == "crowd":
            return max(self.others, key=lambda seat: (view.count(seat), self.ill_will[seat]))
        if whom == "unclaimed":
            return max(self.others, key=lambda seat: (seat not in rivals, self.ill_will[seat]))
        return max(self.others, key=self.ill_will.get)

    def has_cue(self, cue):
        rivals = set(self.view.claimants(Role.SEER)) - {self.seat}
        named = any(report.target == self.seat and report.wolf for report in self.view.reports)
        return {
            "at once": True,
            "unopposed": not rivals and self.known.time_used > 0.2,
            "opposed": bool(rivals),
            "in danger": named or self.in_danger,
        }.get(cue, False)

    def story(self):
        dead = [death.seat for death in self.view.deaths]
        match self.habit("tells"):
            case "truth" if self.secrets.visions:
                return p.Report(self.secrets.visions[-1].target, self.secrets.visions[-1].wolf)
            case "wolf":
                return p.Report(self.pick(self.habit("names")), wolf=True)
            case "innocent":
                return p.Report(min(self.others, key=self.ill_will.get), wolf=False)
            case "dead" if dead:
                return p.Report(dead[-1], wolf=False)
            case "villager":
                return p.Claim(Role.VILLAGER)
        return p.Claim(Role.SEER)

    def speak(self):
        cue = self.habit("claims")
        if self.seat not in self.view.claims and self.has_cue(cue):
            return self.story()
        if self.habit("accuses"):
            accusation = p.Accuse(self.pick(self.habit("votes") or "suspect"), p.Suspicion.HUNCH)
            if accusation not in self.spoken:
                return accusation
        return super().speak() if cue is None else None

    def vote(self):
        view, whom = self.view, self.habit("votes")
        if self.known.time_used < self.habit("votes_from"):
            return None
        if whom is None:
            return super().vote()
        vote = p.Vote(None if whom == "nobody" else self.pick(whom))
        changes = sum(voted.seat == self.seat for voted in self.record.votes)
        stands = self.seat in view.votes and (view.votes[self.seat] == vote.target or changes > 3)
        return None if stands else vote

    def night(self):
        if (
            self.card.wolf
            and self.habits.spares_everyone
            and p.Choose(None) in self.known.prompt.moves
        ):
            return None if self.seat in self.secrets.choices else p.Choose(None)
        return super().night()


def play(habits, seen, chance):
    return Person(habits, seen, chance).move()


def habits_of(card):
    """`None` leaves it to `smart`."""
    habits = {
        "claims": (None, "never", "at once", "unopposed", "opposed", "in danger"),
        "tells": ("truth", "wolf", "innocent", "dead", "villager"),
        "names": ("claimant", "unclaimed", "crowd"),
        "accuses": (False, True),
        "votes": (None, "suspect", "crowd", "claimant", "unclaimed", "nobody"),
        "votes_from": (0, 0.4, 0.7),
    }
    return {f"{card}_{name}": values for name, values in habits.items()}


FAMILY = Family(
    GAME,
    players=5,
    allied=True,
    play=play,
    habits={"spares_everyone": (False, True)}
    | {name: values for card in CARDS for name, values in habits_of(card).items()},
    starts=[
        {},
        {"werewolf_claims": "at once", "werewolf_tells": "wolf", "werewolf_votes": "claimant"},
        {"werewolf_claims": "at once", "werewolf_tells": "innocent", "seer_claims": "at once"},
        {"werewolf_claims": "in danger", "werewolf_tells": "dead", "werewolf_votes": "crowd"},
        {"villager_claims": "unopposed", "villager_tells": "dead", "seer_claims": "at once"},
        {f"{card}_accuses": True for card in CARDS},
    ],
    search_games=6000,
    fresh_games=2000,
)
