"""What a computer player has heard, and how likely that makes each player to be a wolf."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from math import prod

from engine.chance import Chance
from engine.events import Event
from engine.games.werewolf import pieces as p
from engine.games.werewolf.pieces import VISIONARY, Role, Side, Suspicion, Trust
from engine.games.werewolf.roles import ROLES
from engine.moves import Seat

# How likely each kind of player is to be claiming the Seer's card.
SEER_CLAIMS, WOLF_POSES, VILLAGER_POSES = 0.7, 0.15, 0.01
# How often an invented vision is of a wolf: the first, and each one after.
FIRST_LIE, LATER_LIE = 0.7, 0.3

# How much each deed multiplies the odds that a player is a wolf.
CAUGHT_WOLF, SPARED_WOLF, HOUNDED_INNOCENT = 0.6, 1.5, 1.15
ACCUSED_BY_PERSON, DEFENDED_BY_PERSON = 1.15, 0.7
FOUND_OUT, VOUCHED_FOR = 3, 0.3
"""On the word of someone whose claim to a role that would know is not contested."""
SOLE_CLAIM, CONTESTED_CLAIM = 0.25, 6
"""For claiming a role that has a card left for them, or one that has too many claimants."""
CHANGED_CLAIM, PROVED_ROLE = 4, 0.02
MOST_GET_OFF = 0.67
"""The share of cornered players that a claim saves, however many have a role to claim."""
DIED_BY_NIGHT = 0.1
"""Where some role can kill a wolf by night. Otherwise, the night's dead are never wolves."""


@dataclass
class Record:
    """The public record, as far as it bears on today."""

    today: list[p.Said] = field(default_factory=list)
    caught_wolf: list[Seat] = field(default_factory=list)
    spared_wolf: list[Seat] = field(default_factory=list)
    hounded: list[Seat] = field(default_factory=list)
    votes: list[p.Voted] = field(default_factory=list)
    """Today's, with those since changed."""
    testimony: dict[tuple[Seat, Seat], bool] = field(default_factory=dict)
    """By speaker and subject, whether the speaker says that their role shows a wolf."""
    claimed: dict[Seat, set[Role]] = field(default_factory=dict)

    @classmethod
    def of(cls, events: Sequence[Event]) -> "Record":
        record = cls()
        for event in events:
            if type(event) is p.Voted:
                record.votes.append(event)
            elif type(event) is p.Said:
                record.hear(event)
            elif type(event) is p.Dawned:
                record.today, record.votes = [], []
            elif type(event) is p.Judged and event.death and event.death.wolf is not None:
                for voter, target in event.votes:
                    if event.death.wolf:
                        caught = target == event.accused
                        (record.caught_wolf if caught else record.spared_wolf).append(voter)
                    elif target == event.accused:
                        record.hounded.append(voter)
        return record

    def hear(self, said: p.Said) -> None:
        self.today.append(said)
        match said.statement:
            case p.Claim(Role() as role) if role is not Role.VILLAGER:
                self.claimed.setdefault(said.seat, set()).add(role)
            case p.Report():
                self.claimed.setdefault(said.seat, set()).add(VISIONARY)
            case p.Accuse(int(target), Suspicion.FOUND_OUT):
                self.testimony[said.seat, target] = True
            case p.Defend(int(target), Trust.VOUCHED) if target != said.seat:
                self.testimony[said.seat, target] = False

    def changed_claim(self, seat: Seat) -> bool:
        return len(self.claimed.get(seat, ())) > 1


@dataclass(frozen=True)
class Deal:
    """What the public list of roles implies."""

    cards: Mapping[Role, float]
    """How many of each role were dealt or, while the list is hidden, are to be expected."""
    fools: float
    """Those who honestly claim visions, besides one Seer."""
    liars: float
    """Those who invent visions, besides the wolves."""
    unseen: float
    """The share of wolves whom a vision misses."""
    maligned: float
    """The share of the others whom a vision shows as wolves."""
    wolves_die_by_night: bool


@lru_cache(maxsize=64)
def _deal(in_play: tuple[Role, ...], players: int, wolves: int) -> Deal:
    counts: Mapping[Role, float] = Counter(in_play)
    counts = counts or dict.fromkeys(ROLES, min(1, players / len(ROLES)))
    cards = [(ROLES[role], count) for role, count in counts.items()]
    fools = sum(n * card.claims_visions for card, n in cards if not card.lies)
    unseen = sum(n for card, n in cards if card.killer or (card.wolf and not card.seen_as_wolf))
    unseen += sum(n * 0.3 for card, n in cards if card.adds_a_wolf)
    return Deal(
        cards=counts,
        fools=fools + SEER_CLAIMS * max(0, counts.get(VISIONARY, 0) - 1),
        liars=sum(n * card.claims_visions for card, n in cards if card.lies),
        unseen=min(0.7, unseen / (wolves + unseen / 2)),
        maligned=sum(n for card, n in cards if card.seen_as_wolf and not card.wolf) / players,
        wolves_die_by_night=any(card.kills_wolves for card, n in cards),
    )


def proved_roles(view: p.View) -> dict[Seat, Role]:
    return {**view.shown, **{death.seat: death.role for death in view.deaths if death.role}}


def claims_weighed(view: p.View, known: Mapping[Seat, Role]) -> dict[Seat, float]:
    """The odds on each claimant, by the cards that `known` leaves. Visions are weighed apart."""
    claims = {seat: role for seat, role in view.claims.items() if seat not in known}
    odds: dict[Seat, float] = {}
    for seat, role in claims.items():
        card = ROLES[role]
        if card.side is Side.WOLVES or card.killer:
            odds[seat] = CONTESTED_CLAIM
        elif role is not VISIONARY and not card.plain:
            dealt = view.in_play.count(role) if view.in_play else card.least
            left = dealt - sum(held is role for held in known.values())
            if sum(claimed is role for claimed in claims.values()) > left:
                odds[seat] = CONTESTED_CLAIM if left > 0 else CONTESTED_CLAIM**2
            elif card.side is Side.VILLAGE:
                odds[seat] = SOLE_CLAIM
    return odds


def conduct(view: p.View, record: Record, people: Sequence[Seat]) -> list[float]:
    """The odds on each seat from past votes and from what is said of it. A vote is no evidence."""
    odds = [1.0] * view.players
    for seats, factor in (
        (record.caught_wolf, CAUGHT_WOLF),
        (record.spared_wolf, SPARED_WOLF),
        (record.hounded, HOUNDED_INNOCENT),
        (list(filter(record.changed_claim, record.claimed)), CHANGED_CLAIM),
        (_heard_in_voice(view, record, people), SOLE_CLAIM),
    ):
        for seat in seats:
            odds[seat] *= factor
    # People hear the voice call, so their opinions carry news. Each counts once.
    opinions: dict[tuple[Seat, Seat | None], float] = {}
    for said in record.today:
        if said.seat in people and isinstance(said.statement, p.Accuse | p.Defend):
            accuses = isinstance(said.statement, p.Accuse)
            opinions[said.seat, said.statement.target] = (
                ACCUSED_BY_PERSON if accuses else DEFENDED_BY_PERSON
            )
    claims = claims_weighed(view, proved_roles(view)) if record.testimony else {}
    for (speaker, subject), wolf in record.testimony.items():
        credible = claims.get(speaker, 1) < 1 and not record.changed_claim(speaker)
        if credible and speaker not in view.caught and ROLES[view.claims[speaker]].informed:
            opinions[speaker, subject] = FOUND_OUT if wolf else VOUCHED_FOR
    for (speaker, target), factor in opinions.items():
        if target is not None and target != speaker:
            odds[target] *= factor
    return odds


def _heard_in_voice(view: p.View, record: Record, people: Sequence[Seat]) -> list[Seat]:
    """The people under fire who are taken to have made a good claim aloud.

    A computer that is cornered claims its role, and often gets off. A person may do that in voice,
    so they get off as often: by a lot that every computer draws alike, from the public record.
    """
    silent = [seat for seat in people if seat not in view.claims]
    if not (silent and record.votes):
        return []
    plain = view.in_play.count(Role.VILLAGER) if view.in_play else view.players // 3
    heard = []
    for seat in silent:
        voters = list(dict.fromkeys(v.seat for v in record.votes if v.vote.target == seat))
        if 2 * len(voters) >= view.needed:
            lot = Chance(f"{seat}/{voters[0]}/{view.living}", view.round)
            heard += [seat] * lot.happens(min(MOST_GET_OFF, 1 - plain / view.players))
    return heard


def suspicions(
    view: p.View,
    seat: Seat,
    odds: Sequence[float],
    visions: Sequence[p.Finding] | None,
    roles: Mapping[Seat, Role] | None = None,
) -> list[float]:
    """Each seat's chance of being a wolf, to an innocent in `seat` who knows these `roles`.

    Each story of who the Seer is bears on some seats and makes the other claimants fools or liars.
    The stories are weighed by how many deals of the wolves fit them. A Seer has `visions`.
    """
    deal = _deal(view.in_play, view.players, view.wolves)
    roles = {**proved_roles(view), **(roles or {})}
    odds, known = list(odds), {seat: False}
    for holder, role in roles.items():
        odds[holder] *= 1 / PROVED_ROLE if ROLES[role].wolf else PROVED_ROLE
    for claimant, factor in claims_weighed(view, roles).items():
        odds[claimant] *= factor
    for death in view.deaths:
        if death.wolf is not None or (death.by_night and not deal.wolves_die_by_night):
            known[death.seat] = bool(death.wolf)
        elif death.by_night:
            odds[death.seat] *= DIED_BY_NIGHT

    stories = _stories(view, seat, deal, roles, odds)
    if visions is not None:
        seen = {vision.target: vision.wolf for vision in visions}
        # It may be the Fool. A wolf who poses may be caught out, and must still have opinions.
        doubt = 1e-9 + deal.fools * _by_luck(seen, view) / view.players / (1 - SEER_CLAIMS / 2)
        stories = [_Story(1, seat, seen), *(replace(s, prior=s.prior * doubt) for s in stories)]

    # The game goes on, so some enemy lives, even when every wolf that was dealt is caught.
    wolves = max(view.wolves, sum(known.values()) + 1)
    unseen = deal.unseen if wolves == view.wolves else 0.7
    chances, total = [0.0] * len(odds), 0.0
    for story in stories:
        prior, facts, weighed = story.prior, dict(known), list(odds)
        if story.seer is not None and facts.setdefault(story.seer, False):
            continue
        for target, wolf in story.told.items():
            if_wolf = 1 - unseen if wolf else unseen
            if_not = deal.maligned if wolf else 1 - deal.maligned
            if target in facts or not if_not:
                prior *= if_wolf if facts.setdefault(target, True) else if_not
            else:
                prior *= if_not
                weighed[target] *= if_wolf / if_not
        if prior:
            weight, shares = _deals(weighed, facts, wolves)
            total += prior * weight
            for suspect, share in shares.items():
                chances[suspect] += prior * share
    return [min(1, chance / (total or 1)) for chance in chances]


@dataclass(frozen=True)
class _Story:
    prior: float
    seer: Seat | None
    told: Mapping[Seat, bool]


def _stories(
    view: p.View, seat: Seat, deal: Deal, roles: Mapping[Seat, Role], odds: list[float]
) -> list[_Story]:
    """One for each candidate for the true Seer. Each claimant's `odds` become those of a fraud."""
    claimants = [claimant for claimant in view.claimants(VISIONARY) if claimant != seat]
    seers = [holder for holder, role in roles.items() if role is VISIONARY]
    unclaimed = max(1, view.players - len(claimants) - 1)
    stories = [_Story((1 - SEER_CLAIMS) * unclaimed, None, {})]
    for claimant in claimants:
        told = {r.target: r.wolf for r in view.reports if r.seer == claimant}
        possible = len(told) <= view.round
        invented = _invented(told.values())
        innocent = (VILLAGER_POSES + deal.liars / view.players) * invented
        innocent += possible * deal.fools / view.players * _by_luck(told, view)
        odds[claimant] *= WOLF_POSES * invented / innocent
        if claimant in seers:
            stories.append(_Story(SEER_CLAIMS / innocent / PROVED_ROLE, claimant, told))
        elif possible and claimant not in roles and (deal.fools or not seers):
            chance = min(1, deal.cards.get(VISIONARY, 0)) * (0.1 if seers else 1)
            stories.append(_Story(chance * SEER_CLAIMS / innocent, claimant, told))
    return stories


def _by_luck(told: Mapping[Seat, bool], view: p.View) -> float:
    """Roughly how likely random visions are to come out like these."""
    share = view.wolves / view.players
    return prod(share if wolf else 1 - share for wolf in told.values())


def _invented(findings: Collection[bool]) -> float:
    """How likely a liar is to tell these. Crying wolf is what a liar comes out for."""
    shares = [FIRST_LIE, *[LATER_LIE] * len(findings)]
    return prod(s if wolf else 1 - s for wolf, s in zip(findings, shares, strict=False))


def _deals(
    odds: Sequence[float], known: Mapping[Seat, bool], wolves: int
) -> tuple[float, dict[Seat, float]]:
    """The weight of all deals that fit what is known, and of those that make each seat a wolf."""
    sure = [seat for seat, wolf in known.items() if wolf]
    hidden = wolves - len(sure)
    if hidden < 0:
        return 0, {}
    unknown = [seat for seat in range(len(odds)) if seat not in known]
    # ways[n] is the weight of all ways to place n wolves among the unknown seats.
    ways = [prod(odds[seat] for seat in sure)] + [0.0] * hidden
    for seat in unknown:
        for count in range(hidden, 0, -1):
            ways[count] += ways[count - 1] * odds[seat]
    shares = dict.fromkeys(sure, ways[hidden])
    for seat in unknown:
        share = 0.0
        for count in range(hidden):
            share = (ways[count] - share) * odds[seat]
        shares[seat] = max(0, share)
    return ways[hidden], shares
