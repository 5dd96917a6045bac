"""The reasons that computer players give. They rest on the public record alone, never a role."""

from engine.games.werewolf.beliefs import Record
from engine.games.werewolf.pieces import Accuse, Role, Suspicion, Trust, View
from engine.moves import Seat


def case_against(
    suspect: Seat, speaker: Seat, view: View, record: Record, *, joins: bool = False
) -> Suspicion:
    """`joins` is for a vote that moves only to make a majority."""
    said = [said.statement for said in record.today if said.seat == suspect]
    blames_speaker = view.votes.get(suspect) == speaker or any(
        isinstance(statement, Accuse) and statement.target == speaker for statement in said
    )
    grounds = {
        Suspicion.FALSE_CLAIM: view.claims.get(suspect) is Role.SEER,
        Suspicion.NAMED: any(report.target == suspect and report.wolf for report in view.reports),
        Suspicion.CROWD: joins,
        Suspicion.SPARED_WOLF: suspect in record.spared_wolf,
        Suspicion.AGAINST_ME: blames_speaker,
        Suspicion.HOUNDED: suspect in record.hounded and speaker not in record.hounded,
        Suspicion.QUIET: not said and 2 * len(record.today) > len(view.living),
    }
    return next((reason for reason, holds in grounds.items() if holds), Suspicion.HUNCH)


def case_for(friend: Seat, view: View, record: Record) -> Trust:
    grounds = {
        Trust.CLEARED: any(r.target == friend and not r.wolf for r in view.reports),
        Trust.TRUE_CLAIM: view.claims.get(friend, Role.VILLAGER) is not Role.VILLAGER,
        Trust.CAUGHT_WOLF: friend in record.caught_wolf,
    }
    return next((reason for reason, holds in grounds.items() if holds), Trust.NO_EVIDENCE)
