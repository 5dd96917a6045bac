"""The night: what each player may choose, and the stages in which the choices resolve."""

from collections.abc import Iterator, Mapping, Sequence

from engine.games.werewolf import pieces as p
from engine.games.werewolf.aftermath import Aftermath
from engine.games.werewolf.pieces import Phase, Power, Role
from engine.games.werewolf.role import RoleRules
from engine.games.werewolf.roles import ROLES
from engine.games.werewolf.state import ATTACKER, SECOND_VICTIM, TWO_ATTACKS
from engine.games.werewolf.tonight import Attack, Night, Weapon
from engine.moves import Move, Need, Prompt, Seat
from engine.step import Step


class Nights(Aftermath):
    # Choosing

    def power(self, seat: Seat) -> Role:
        """The role that a seat acts as tonight. A Villager only says whom they suspect."""
        return self.card(seat).acts_as(self, seat)

    def targets(self, seat: Seat) -> list[Seat]:
        return ROLES[self.power(seat)].targets(self, seat)

    def hunts_in_a_pack(self, seat: Seat) -> bool:
        return self.is_wolf(seat) and self.pack_hunts and len(self.pack) > 1

    def night_powers(self, seat: Seat) -> list[Power]:
        card = self.card(seat)
        if self.phase is Phase.LATE:
            return card.late_powers(self, seat) if seat in self.late_wakers() else []
        powers = card.night_powers(self, seat)
        if card.wolf and self.pack_hunts:
            hunter = ROLES[self.power(seat)]
            if self.round in self.marked(TWO_ATTACKS):
                powers = hunter.offer(SECOND_VICTIM, self.targets(seat)) + powers
            if len(self.pack) > 1 and any(ROLES[role].minds_attacker for role in self.possible):
                powers = powers + hunter.offer(ATTACKER, self.pack)
        return powers

    def needs_done(self, seat: Seat) -> bool:
        return self.version < 2 or self.hunts_in_a_pack(seat) or bool(self.night_powers(seat))

    def has_answered(self, seat: Seat) -> bool:
        return seat in self.done or (seat in self.choices and not self.needs_done(seat))

    def night_prompt(self, seat: Seat) -> Prompt | None:
        if seat in self.done:
            return None
        uses = [move for power in self.night_powers(seat) for move in self.uses_of(seat, power)]
        if self.phase is Phase.LATE:
            # Silence costs nothing here, since losing the seat for it would show the role.
            return Prompt(uses, Need.AWAITED, secret=True, also_legal=[p.Done()]) if uses else None
        choices = [*map(p.Choose, self.targets(seat)), p.Choose(None), *uses]
        if self.hunts_in_a_pack(seat):
            return Prompt([*choices, p.Done(), p.Follow()], secret=True)
        if self.needs_done(seat):
            return Prompt([*choices, p.Done()], secret=True)
        need = Need.OPTIONAL if self.has_answered(seat) else Need.REQUIRED
        return Prompt(choices, need, secret=True, also_legal=[p.Done()])

    def uses_of(self, seat: Seat, power: Power) -> Sequence[Move]:
        if not self.switched_on(seat, power.key):
            return power.moves
        return [*(power.moves if power.targets else ()), p.Use(power.key, off=True)]

    def take(self, seat: Seat, move: p.Choose | p.Use | p.Done | p.Follow) -> None:
        match move:
            case p.Choose(target):
                self.choices[seat] = target
            case p.Use(key, off=True):
                del self.uses[seat][key]
            case p.Use(key, target):
                self.uses.setdefault(seat, {})[key] = target
            case p.Follow():
                self.following.append(seat)
                self.done.append(seat)
            case p.Done():
                self.done.append(seat)

    def choice_of(self, role: Role) -> Seat | None:
        return next((t for seat, t in self.choices.items() if self.power(seat) is role), None)

    # The pack

    def agreed(self, picks: Mapping[Seat, Seat | None]) -> Seat | None:
        """Followers' picks count only if no other wolf has picked."""
        made = {wolf: pick for wolf in self.pack if (pick := picks.get(wolf)) is not None}
        firm = {pick for wolf, pick in made.items() if wolf not in self.following}
        named = firm or set(made.values())
        return named.pop() if len(named) == 1 else None

    def prey(self) -> Seat | None:
        """Whom the wolves agree on."""
        return self.agreed(self.choices)

    def send_the_pack(self, step: Step) -> None:
        """The choices are in, so it is settled who attacks whom."""
        self.attacker, self.attacked = None, []
        second = self.agreed({wolf: self.used(wolf, SECOND_VICTIM) for wolf in self.pack})
        victims = [seat for seat in dict.fromkeys([self.prey(), second]) if seat is not None]
        if victims and self.pack_hunts:
            named = self.agreed({wolf: self.used(wolf, ATTACKER) for wolf in self.pack})
            self.attacker = step.chance.choice(self.pack) if named is None else named
            self.attacked = [] if self.attacker in self.blocked() else victims

    def blocked(self) -> dict[Seat, Role]:
        """Each blocked player, with a role that blocks them."""
        blocks = ((self.card(seat).blocks(self, seat), self.roles[seat]) for seat in self.living)
        return {target: role for target, role in blocks if target is not None}

    # The late step

    @property
    def has_late_step(self) -> bool:
        return not self.quiet and any(ROLES[role].wakes_late for role in self.possible)

    def late_wakers(self) -> list[Seat]:
        blocked = self.blocked()
        return [s for s in self.living if self.card(s).wakes_late and s not in blocked]

    # The stages

    def actors(self) -> Iterator[tuple[RoleRules, Seat, Seat | None]]:
        """Each living player's card, seat and target. A suspicion or a wolf's pick is no target."""
        for seat in self.living:
            card = self.card(seat)
            own = self.power(seat) is card.role and not (card.wolf or card.plain)
            yield card, seat, self.choices.get(seat) if own else None

    def resolve(self, step: Step) -> Night:
        night, actors = Night(self, step), list(self.actors())
        for card, seat, target in actors:
            card.bind(night, seat, target)

        blocked = self.block(night)
        actors = [(card, seat, target) for card, seat, target in actors if seat not in blocked]
        for card, seat, target in actors:
            hunted = self.attacked if seat == self.attacker else []
            visited = {*card.visits(self, seat, target), *hunted}
            night.visits[seat] = [other for other in self.others(seat) if other in visited]

        for card, seat, target in actors:
            card.protect(night, seat, target)

        self.hunt(night)
        for card, seat, target in actors:
            card.attack(night, seat, target)
        for attack in night.attacks:
            self.land(attack, night, actors)
        for card, seat, target in actors:
            card.after_attacks(night, seat, target)

        for card, seat, target in actors:
            looked_at = self.used(seat, card.learns_by) if card.learns_by else target
            if looked_at is not None:
                card.learn(night, seat, looked_at)
        return night

    def block(self, night: Night) -> list[Seat]:
        blocked = sorted(self.blocked())
        for seat in self.living:
            if (target := self.card(seat).blocks(self, seat)) is not None:
                self.rest_from(seat, target)
        for seat in blocked:
            night.step.tell(p.Blocked(seat), to=(seat,))
            self.choices.pop(seat, None)
        return blocked

    def hunt(self, night: Night) -> None:
        for victim in self.attacked:
            night.attacks.append(attack := Attack(victim, Weapon.FANGS))
            by = night.shield_against(attack)
            hunted = p.Hunted(victim, True, by) if by else p.Hunted(victim, False)
            night.step.tell(hunted, to=self.onlookers)
        if self.pack and self.pack_hunts and self.attacker is None:
            night.step.tell(p.Hunted(None, False), to=self.onlookers)

    def land(
        self, attack: Attack, night: Night, actors: Sequence[tuple[RoleRules, Seat, Seat | None]]
    ) -> None:
        victim = attack.victim
        if victim in night.away or night.shield_against(attack):
            return
        if self.card(victim).withstands(night, victim, attack):
            return
        if any(card.converts(night, seat, attack) for card, seat, target in actors):
            return
        guards = [seat for card, seat, ward in actors if card.steps_in(night, seat, ward, attack)]
        for seat in guards or [victim]:
            night.fatal.append(Attack(seat, attack.weapon))
            night.killed.add(seat)
            self.card(seat).killed_by(night, seat, attack)

    def bloodshed(self, step: Step) -> list[Seat]:
        """Resolve the night as it stands, and say who is killed."""
        self.send_the_pack(step)
        return sorted(self.resolve(step).killed)
