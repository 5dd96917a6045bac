"""Plain Nobles for three: favourite cards, and habits of claiming, challenging and swapping."""

from engine.games.nobles import GAME
from engine.games.nobles import pieces as p
from engine.games.nobles.memory import Memory
from engine.games.nobles.pieces import Noble, Stage
from tests.bench.counters.family import Family

NEVER, ALWAYS = -1, 2
HONEST = {
    "queen": 2.8,
    "prince": 1.6,
    "protector": 0.4,
    "investigator": 0.2,
    "thief": 1.8,
    "impersonator": 2,
    "claims_when_sure": 0.25,
    "redraws_unknown": True,
    "challenges_under": 0.7,
    "challenges_one_who_looked_under": NEVER,
    "kills_at": 0,
    "swaps_with_next": 2,
    "swaps_with_last": -0.5,
    "swaps_with_leader": 0.5,
    "swaps_for": 0.5,
}
"""Never bluffs, and keeps good cards from the next player. It beats pure self-play."""


class Table:
    """What a player makes of the cards, having followed as many swaps as is their habit."""

    def __init__(self, habits, seen):
        self.habits, self.me, self.view, events = habits, seen.seat, seen.view, seen.events
        if habits.remembers_turns:
            turns = [index for index, event in enumerate(events) if type(event) is p.TurnBegan]
            events = events[turns[-habits.remembers_turns :][0] :]
        self.memory = Memory(seen.view, events)
        self.odds = [self.memory.chances(seat) for seat in range(3)]
        self.next, self.last = (self.me + 1) % 3, (self.me + 2) % 3
        self.leader = max(self.next, self.last, key=self.view.points.__getitem__)

    def liking(self, seat):
        odds = self.odds[seat].items()
        return sum(getattr(self.habits, noble.name.lower()) * share for noble, share in odds)

    def likeliest(self, seat):
        return max(self.odds[seat], key=self.odds[seat].get)

    def use(self, noble):
        """The usual way to use a power, or None if there is none just now."""
        rivals = (self.leader, self.next, self.last)
        match noble:
            case Noble.THIEF:
                return p.Claim(noble, getattr(self, self.habits.robs))
            case Noble.INVESTIGATOR:
                villainy = {s: sum(self.odds[s].get(v, 0) for v in p.VILLAINS) for s in rivals}
                return p.Claim(noble, max(villainy, key=villainy.get))
            case Noble.IMPERSONATOR:
                target = max(rivals, key=self.pay)
                return p.Claim(noble, target) if self.pay(target) else None
            case Noble.ASSASSIN:
                kills = [(s, card) for s in rivals for card in self.odds[s] if card is not noble]
                kill = max(kills, key=lambda kill: self.odds[kill[0]][kill[1]], default=None)
                sure = kill and self.odds[kill[0]][kill[1]] >= self.habits.kills_at
                behind = self.view.points[self.me] + p.KILL <= self.view.points[self.leader]
                waits = self.habits.spares_when_behind and behind and self.view.deck <= 2
                return p.Claim(noble, *kill) if sure and not waits else None
        return p.Claim(noble)

    def pay(self, seat):
        """What an Impersonator would score with that seat's card."""
        pays = p.ROYALS | {Noble.THIEF: 3, Noble.ASSASSIN: 1.5, Noble.PROTECTOR: 0.5}
        return 0 if seat in self.view.protected else pays.get(self.memory.held[seat].noble, 0)


def challenges(habits, table):
    claim, claimant = table.view.claim, table.view.turn
    true = table.odds[claimant].get(claim.noble, 0)
    if true < 1 and claim.noble.name.lower() == habits.always_challenges:
        return True
    if claimant in table.memory.held[claimant].seen_by and 0 < true < 1:
        return true <= habits.challenges_one_who_looked_under
    return true <= habits.challenges_under


def wanted_claims(habits, table, chance):
    trail, mine = table.memory.held[table.me], table.likeliest(table.me)
    bluff = Noble[habits.bluffs_as.upper()]
    worthless = table.liking(table.me) < habits.claims_from
    if chance.happens(habits.bluffs_anyway):
        yield table.use(bluff)
    if not trail.public and (worthless or not trail.noble):
        rate = habits.bluffs_having_looked if trail.noble else habits.bluffs_blind
        if table.memory.lies[table.me] < habits.stops_when_caught and chance.happens(rate):
            yield table.use(bluff)
    if table.odds[table.me][mine] >= habits.claims_when_sure and not worthless:
        yield table.use(mine)


def closing_swap(habits, table, chance):
    if table.me in table.view.protected:
        keenness = {table.next: 1, table.last: 1}
    else:
        keenness = {table.next: habits.swaps_with_next, table.last: habits.swaps_with_last}

    def gain(seat):
        better = table.liking(seat) - table.liking(table.me)
        spite = habits.swaps_with_leader * (seat == table.leader)
        return better * (keenness[seat] + spite) + habits.whim * chance.fraction()

    target = max((s for s in keenness if s not in table.view.protected), key=gain, default=None)
    return p.EndTurn() if target is None or gain(target) <= habits.swaps_for else p.Swap(target)


def play(habits, seen, chance):
    moves, stage = seen.prompt.moves, seen.view.stage
    if stage is Stage.DEAL:
        return p.Ready()
    table = Table(habits, seen)
    if stage is Stage.CHALLENGES:
        return p.Challenge() if challenges(habits, table) else p.Allow()
    if p.Expose() in moves:
        return p.Expose()
    for claim in wanted_claims(habits, table, chance) if seen.prompt.of(p.Claim) else ():
        if claim in moves:
            return claim
    if stage is Stage.SWAP:
        return closing_swap(habits, table, chance)
    known = table.memory.held[table.me].noble
    return p.Redraw() if known or habits.redraws_unknown else p.Look()


FAMILY = Family(
    GAME,
    players=3,
    play=play,
    habits={
        "remembers_turns": (None, 6),
        # How much each card is liked.
        "king": (3, 2, 4),
        "queen": (2, 1.5, 2.8),
        "prince": (1, 0.5, 1.6),
        "protector": (1.5, 0.4, 2.5, 3.5),
        "investigator": (0.8, 0.2, 1.4),
        "thief": (2.6, 1.8, 3.6),
        "impersonator": (2.7, 1.2, 2, 3.5),
        "assassin": (2.1, 1.1, 3.2),
        "claims_from": (0, 0.9, 1.3),
        "claims_when_sure": (0.6, 0.25, 1),
        "redraws_unknown": (False, True),
        "bluffs_as": ("king", "queen", "prince", "thief", "assassin"),
        "bluffs_anyway": (0, 0.1, 1),
        "bluffs_blind": (0, 0.3, 1),
        "bluffs_having_looked": (0, 0.3, 1),
        "stops_when_caught": (99, 1, 2),
        "challenges_under": (0.5, NEVER, 0, 0.3, 0.7, ALWAYS),
        "challenges_one_who_looked_under": (0.5, NEVER, 0.25, 0.75, ALWAYS),
        "always_challenges": (None, "king", "queen", "thief", "assassin"),
        "robs": ("leader", "next", "last"),
        "kills_at": (0.5, 0, 1),
        "spares_when_behind": (False, True),
        "swaps_with_next": (1, 0, 0.5, 2),
        "swaps_with_last": (1, 0, 0.5, -0.5),
        "swaps_with_leader": (0, 0.5, 2),
        "swaps_for": (0, -0.5, 0.5),
        "whim": (0, 0.5),
    },
    starts=[
        {},
        HONEST,
        {"challenges_under": ALWAYS, "challenges_one_who_looked_under": ALWAYS},
        {"challenges_under": NEVER, "challenges_one_who_looked_under": NEVER},
        {"bluffs_anyway": 1},
        {"challenges_one_who_looked_under": NEVER, "redraws_unknown": True},
        {"challenges_one_who_looked_under": ALWAYS, "swaps_with_last": 0.5},
        {"protector": 2.5, "thief": 3.6, "bluffs_having_looked": 1, "claims_from": 1.3},
    ],
    search_games=9000,
    fresh_games=3000,
)
