"""The reasons that computer players give, and their words. They rest on the public record alone."""

from collections.abc import Mapping

from engine.games.werewolf.beliefs import Record, claims_weighed, proved_roles
from engine.games.werewolf.pieces import VISIONARY, Accuse, Defend, Suspicion, Trust, View, Vote
from engine.moves import Seat
from engine.words import N_

WORDINGS: Mapping[Suspicion | Trust, tuple[str, ...]] = {
    Suspicion.HUNCH: (
        N_("I have nothing solid, but I am watching {name}."),
        N_("We have to start somewhere, and I say {name}."),
        N_("It is only a feeling, but I do not trust {name}."),
    ),
    Suspicion.NAMED: (
        N_("A vision named {name}, and I believe it."),
        N_("Someone claims to have seen a wolf in {name}. That is our best lead."),
        N_("I cannot get past that vision of {name}."),
    ),
    Suspicion.FALSE_CLAIM: (
        N_("{name} is claiming a role that I think is someone else's."),
        N_("I do not believe that {name} holds that card."),
        N_("The story that {name} tells does not add up."),
    ),
    Suspicion.SPARED_WOLF: (
        N_("{name} did not vote against the wolf that we caught."),
        N_("When we caught a wolf, {name} was voting the other way."),
        N_("We got that wolf with no help from {name}."),
    ),
    Suspicion.HOUNDED: (
        N_("{name} helped to vote out someone who was no wolf."),
        N_("We put out the wrong player, and {name} voted for it."),
        N_("{name} has already voted one innocent out."),
    ),
    Suspicion.AGAINST_ME: (
        N_("{name} is after me, and I am no wolf."),
        N_("Why is {name} so keen to be rid of me?"),
        N_("{name} picked on me, and I want to know why."),
    ),
    Suspicion.CROWD: (
        N_("A split vote helps the wolves, so I will go with {name}."),
        N_("{name} was not my first choice, but we need a majority."),
        N_("I can settle for {name}."),
    ),
    Suspicion.FOUND_OUT: (
        N_("What I learnt in the night points to {name}."),
        N_("My role has shown me something, and it looks bad for {name}."),
    ),
    Trust.CLEARED: (
        N_("A vision cleared {name}."),
        N_("We were told that {name} is no wolf, and I believe it."),
    ),
    Trust.TRUE_CLAIM: (
        N_("Nobody else has claimed the role that {name} did."),
        N_("{name} made a claim, and nobody has contested it."),
    ),
    Trust.CAUGHT_WOLF: (
        N_("{name} voted a wolf out."),
        N_("When we caught a wolf, {name} voted with us."),
    ),
    Trust.VOUCHED: (
        N_("My role gives me cause to trust {name}."),
        N_("From what I know, {name} is with us."),
    ),
}
"""A computer's ways to give each reason about another player."""


def case_against(
    suspect: Seat, speaker: Seat, view: View, record: Record, *, joins: bool = False
) -> Suspicion:
    """`joins` is for a vote that moves only to make a majority. Silence is never a reason."""
    blames_speaker = view.votes.get(suspect) == speaker or any(
        said.seat == suspect and isinstance(said.statement, Accuse)
        for said in record.today
        if getattr(said.statement, "target", None) == speaker
    )
    grounds = {
        Suspicion.FALSE_CLAIM: _is_contested(suspect, view, record),
        Suspicion.NAMED: any(report.target == suspect and report.wolf for report in view.reports),
        Suspicion.CROWD: joins,
        Suspicion.SPARED_WOLF: suspect in record.spared_wolf,
        Suspicion.HOUNDED: suspect in record.hounded and speaker not in record.hounded,
        Suspicion.AGAINST_ME: blames_speaker,
    }
    return next((reason for reason, holds in grounds.items() if holds), Suspicion.HUNCH)


def case_for(friend: Seat, view: View, record: Record) -> Trust:
    sole_claim = friend in record.claimed and len(view.claimants(view.claims[friend])) == 1
    grounds = {
        Trust.CLEARED: any(r.target == friend and not r.wolf for r in view.reports),
        Trust.TRUE_CLAIM: sole_claim and not _is_contested(friend, view, record),
        Trust.CAUGHT_WOLF: friend in record.caught_wolf,
    }
    return next((reason for reason, holds in grounds.items() if holds), Trust.NO_EVIDENCE)


def is_news(target: Seat, reason: Suspicion | Trust, record: Record) -> bool:
    """Whether nobody has made this point today. A point that cites nothing is made once in all."""
    vague = reason in (Suspicion.HUNCH, Suspicion.CROWD, Suspicion.AGAINST_ME, Trust.NO_EVIDENCE)
    made = [*(said.statement for said in record.today), *(voted.vote for voted in record.votes)]
    return not any(
        move.reason is reason and (vague or move.target == target)
        for move in made
        if isinstance(move, Accuse | Defend | Vote)
    )


def _is_contested(seat: Seat, view: View, record: Record) -> bool:
    if record.changed_claim(seat):
        return True
    if view.claims.get(seat) is not VISIONARY:
        return claims_weighed(view, proved_roles(view)).get(seat, 1) > 1
    natures = {death.seat: death.wolf for death in view.deaths if death.wolf is not None}
    wrong = (natures.get(r.target, r.wolf) != r.wolf for r in view.reports if r.seer == seat)
    return len(view.claimants(VISIONARY)) > 1 or any(wrong)
