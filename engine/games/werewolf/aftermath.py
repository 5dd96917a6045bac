"""Deaths, what follows from them, and who has won."""

from collections.abc import Mapping

from engine.events import EVERYONE
from engine.games.werewolf import pieces as p
from engine.games.werewolf.pieces import Ending, Rank, Role, Side
from engine.games.werewolf.role import RoleRules
from engine.games.werewolf.roles import ROLES
from engine.games.werewolf.state import Village
from engine.moves import Seat
from engine.rules import Outcome
from engine.step import Step

STALEMATE = 6
"""Three days and three nights."""
LAST_PACK = "pack"
"""A dead wolf remembers the pack as it was, and does not learn who joins it."""
ROLE_ORDER = tuple(ROLES)
_PLACES = {role: place for place, role in enumerate(ROLE_ORDER)}


class Aftermath(Village):
    def card(self, seat: Seat) -> RoleRules:
        return ROLES[self.roles[seat]]

    @property
    def cards(self) -> list[RoleRules]:
        """One of each role that was dealt or is held."""
        roles = {*self.roles, *self.former.values()}
        return [ROLES[role] for role in sorted(roles, key=_PLACES.__getitem__)]

    @property
    def in_play(self) -> list[Role]:
        """The roles that were dealt."""
        dealt = (self.former.get(seat, role) for seat, role in enumerate(self.roles))
        return sorted(dealt, key=_PLACES.__getitem__)

    @property
    def possible(self) -> tuple[Role, ...]:
        """Each role that may have been dealt, for all the public knows."""
        return ROLE_ORDER if self.options.hides_roles else tuple(dict.fromkeys(self.in_play))

    @property
    def wolves_dealt(self) -> int:
        return sum(ROLES[self.former.get(s, role)].wolf for s, role in enumerate(self.roles))

    def kill(self, seat: Seat) -> p.Death:
        card, reveal = self.card(seat), self.options.reveal
        role = card.role if reveal == "role" or card.shoots_when_dying else None
        wolf = card.wolf if role or not (self.night or reveal == "nothing") else None
        death = p.Death(seat, self.round, self.night, wolf, role)
        if card.wolf:
            self.keep(seat, LAST_PACK, *filter(self.is_wolf, self.seats))
        self.living.remove(seat)
        self.deaths.append(death)
        self.bloodless = 0
        self.votes = {v: target for v, target in self.votes.items() if seat not in (v, target)}
        return death

    def aftermath(self, since: int, step: Step, turned: Mapping[Seat, Role] | None = None) -> None:
        """All that follows from `deaths[since:]`: more deaths, and then changes of role."""
        while notes := [note for card in self.cards for note in card.deaths_that_follow(self)]:
            for note in notes:
                death = self.kill(note.seat)
                if self.night:
                    self.record(step, note)
                else:
                    step.tell(p.Died(note, death), to=EVERYONE)
        for seat in sorted(death.seat for death in self.deaths[since:]):
            self.card(seat).die(self, seat, step)
            if self.card(seat).shoots_when_dying and self.living:
                self.dying.append(seat)
        self.change({s: role for s, role in (turned or {}).items() if s in self.living}, step)
        while changes := self.changes(vacancies=False) or self.changes(vacancies=True):
            self.change(changes, step)

    def changes(self, *, vacancies: bool) -> dict[Seat, Role]:
        seats = (seat for seat in self.living if self.card(seat).fills_vacancy == vacancies)
        return {seat: role for seat in seats if (role := self.card(seat).becomes(self, seat))}

    def change(self, changes: Mapping[Seat, Role], step: Step) -> None:
        for seat, role in changes.items():
            self.former.setdefault(seat, self.roles[seat])
            self.roles[seat] = role
            self.memory.pop(seat, None)
            self.choices.pop(seat, None)
            step.tell(p.Became(seat, ROLES[role].told_as or role), to=(seat,))
        for seat in changes:
            self.card(seat).arrive(self, seat, step)

    def read_wills(self, step: Step) -> None:
        for seat in sorted(self.wills.keys() - self.living):
            step.tell(p.LastWords(seat, self.wills.pop(seat)), to=EVERYONE)

    # Who wins

    def ending(self) -> Ending | None:
        if self.dying:
            return None
        endings = [ending for card in self.cards if (ending := card.ending(self))]
        if ending := self.plain_ending():
            endings.append(ending)
        if endings:
            return min(endings, key=lambda each: each.rank)
        return Ending(Rank.STALEMATE) if self.bloodless >= STALEMATE else None

    def plain_ending(self) -> Ending | None:
        cards = [ROLES[self.roles[seat]] for seat in self.living]
        if not cards:
            return Ending(Rank.NOBODY_LIVES)
        if killers := [seat for seat, card in zip(self.living, cards, strict=True) if card.killer]:
            if len(cards) > 2:
                return None
            if len(killers) > 1:
                return Ending(Rank.TWO_KILLERS)
            return Ending(Rank.KILLER, tuple(killers), self.card(killers[0]).note("won", *killers))
        if not any(card.wolf for card in cards):
            return Ending(Rank.VILLAGE, self.members(Side.VILLAGE))
        if 2 * sum(card.side is Side.WOLVES for card in cards) >= len(cards):
            return Ending(Rank.WOLVES, self.members(Side.WOLVES))
        return None

    def members(self, side: Side) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats if self.card(seat).side is side)

    def outcome(self) -> Outcome | None:
        if not (ending := self.ending()):
            return None
        also = (seat for seat in self.seats if self.card(seat).also_wins(self, seat))
        return Outcome(tuple(sorted({*ending.winners, *also})))

    def side(self, seat: Seat) -> str:
        """`village`, `wolves`, a lone role's key or, for those who won by it, `lovers`."""
        ending, card = self.ending(), self.card(seat)
        if ending and ending.rank is Rank.LOVERS and seat in ending.winners:
            return Side.LOVERS.value
        return card.role.value if card.side is Side.ALONE else card.side.value

    def role(self, seat: Seat) -> str:
        return self.roles[seat].value
