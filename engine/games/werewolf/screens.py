"""Werewolf's board and panels."""

from collections.abc import Sequence
from typing import Any

from engine.games.werewolf import hand, picker
from engine.games.werewolf import pieces as p
from engine.games.werewolf.balance import favours
from engine.games.werewolf.deals import on_offer, special_roles
from engine.games.werewolf.pieces import Phase
from engine.games.werewolf.recap import WerewolfRecap
from engine.games.werewolf.roles import ROLES
from engine.games.werewolf.village import dealt, record, unmasked, village
from engine.games.werewolf.words import REASONS, briefly, nature, power_label
from engine.scene import CardEntry, Picker, Scene, Screens
from engine.screen import Buttons, Choice, Control, Screen, Select, Tone, back, branch
from engine.words import N_, _, ngettext


class WerewolfScreens(WerewolfRecap, Screens[p.Options, p.View]):
    primer = (
        N_("Your role is secret. A few players are werewolves, and they know each other."),
        N_("Each night everyone makes one private choice, and the wolves choose a victim."),
        N_("Each day you talk, then vote someone out. Anyone may claim anything."),
        N_("The Seer checks one player a night. The dead stay silent, but win with their side."),
        N_("The village wins by killing every wolf; the wolves, by being half of the living."),
    )
    crib_label = N_("The roles")
    icons = tuple(dict.fromkeys(card.icon for card in ROLES.values()))

    def board(self, scene: Scene[p.View]) -> Screen:
        view = scene.view
        if scene.outcome:
            return Screen("🌕 " + _("Werewolf · The end"), [unmasked(scene)])
        if view.dying:
            return Screen(_title(view), [*village(scene), _awaiting_shot(scene)], recent=0)
        if view.night:
            asleep = _("**Everyone has a secret choice to make,** in their DM or under My hand.")
            if view.phase is Phase.LATE:
                asleep = _("The choices are in. Dawn is near.")
            return Screen(_title(view), [*village(scene), dealt(view), asleep], recent=0)
        controls = [*_ballot(scene), *_say(scene)]
        return Screen(
            _title(view),
            [*village(scene), self._standing(scene)],
            controls,
            recent=1,
            recent_is_small=True,
        )

    def panel(self, scene: Scene[p.View]) -> Screen:
        view, secrets = scene.view, scene.view.secrets
        assert secrets
        if scene.outcome:
            return self.board(scene)
        identity, will = hand.identity(scene, secrets), hand.last_words(scene, secrets)
        if scene.seat in view.dying and scene.prompt:
            question = _("**You are dying. Whom will you shoot?**")
            shots = hand.menu_or_buttons(hand.targets(scene))
            return Screen(_title(view), [*identity, record(scene), question], shots, recent=1)
        if scene.seat not in view.living:
            dead = "💀 " + _("**You are dead.** Say nothing to the living.")
            table = [unmasked(scene)] if view.roles else village(scene)
            return Screen(_title(view), [*identity, *table, dead])
        if view.dying:
            blocks = [*identity, *village(scene), _awaiting_shot(scene)]
            return Screen(_title(view), blocks, will, recent=1)
        if view.night:
            question, controls = hand.night(scene, secrets)
            blocks = [*identity, record(scene), dealt(view), question]
            return Screen(_title(view), blocks, [*controls, *will], recent=1)
        may_speak = bool(scene.moves(p.Claim))
        if may_speak and (speech := _speech(scene)):
            question, controls = speech[0], [*speech[1], Buttons([back()])]
        elif power := hand.drafted_power(scene, secrets):
            question, controls = power
        else:
            question = f"{self._standing(scene)}\n{_own_vote(scene)}".strip()
            say = _say(scene) if may_speak else []
            controls = [*_ballot(scene), *say, hand.day_powers(secrets), *will]
            controls = [row for row in controls if row != Buttons([])]
        blocks = [*identity, *village(scene), dealt(view), question]
        return Screen(_title(view), blocks, controls, recent=1, recent_is_small=True)

    def crib(self, options: p.Options) -> str:
        return "\n".join(ROLES[role].entry for role in on_offer(options))

    def cards(self) -> list[CardEntry]:
        return [CardEntry(role.value, card.face, _(card.power)) for role, card in ROLES.items()]

    def picker(self, options: p.Options) -> Picker:
        return Picker(_("Pick the roles"), picker.questions(options))

    def picked(self, answers: Sequence[str]) -> dict[str, str]:
        return picker.house_rules(answers)

    def balance(self, players: int, options: p.Options) -> str:
        is_custom = options.roles == "custom"
        return favours(special_roles(players, options), players) if is_custom else ""

    def crib_in_play(self, scene: Scene[p.View], options: p.Options) -> str:
        return "\n".join(ROLES[role].entry for role in scene.view.possible)

    def label(self, field: str, value: Any, scene: Scene[p.View]) -> str:
        if field == "wolf":
            return nature(value)
        if field == "power":
            assert scene.view.secrets
            return power_label(scene.view.secrets.role, value)
        if field == "role":
            return _(ROLES[value].name)
        return _(REASONS[value]) if value in REASONS else str(value)

    def _standing(self, scene: Scene[p.View]) -> str:
        view = scene.view
        if view.phase in (Phase.DEFENCE, Phase.VERDICT):
            return _trial(scene)
        if view.options.vote == "trial" and not view.closing:
            needed = ngettext(
                "It takes {count} vote. Trials left today: {left}.",
                "It takes {count} votes. Trials left today: {left}.",
                view.needed,
                left=p.TRIALS_A_DAY - view.trials,
            )
            return _("**Who should stand trial?**") + f"\n-# {needed}"
        question = _("**Who is a werewolf?**")
        if view.candidates:
            question = _("**A runoff between {names}.**", names=briefly(view.candidates, scene))
        if view.options.ballot == "secret" and not view.closing:
            return f"{question}\n-# {_turnout(view, len(view.living))}"
        if view.closing and view.accused is not None and view.options.ballot != "secret":
            return "⚖️ " + _("Last call: {name} goes.", name=scene.name(view.accused))
        if view.closing:
            return f"⚖️ {self.forecast(scene)} " + _("**Last chance to change.**")
        if view.quorum < view.needed:
            needed = ngettext(
                "It takes {count} vote, or {fewer} when time runs out.",
                "It takes {count} votes, or {fewer} when time runs out.",
                view.needed,
                fewer=view.quorum,
            )
        else:
            needed = ngettext("It takes {count} vote.", "It takes {count} votes.", view.needed)
        if view.accused is None:
            return f"{question}\n-# {needed}"
        return "⚖️ " + _("For now, {name} goes.", name=scene.name(view.accused))


def _title(view: p.View) -> str:
    if view.night:
        return "🌙 " + _("Werewolf · Night {number}", number=view.round)
    return "☀️ " + _("Werewolf · Day {number}", number=view.round)


def _awaiting_shot(scene: Scene[p.View]) -> str:
    return "🏹 " + _("A last shot is coming from {names}.", names=scene.names(scene.view.dying))


def _turnout(view: p.View, voters: int) -> str:
    return _("Secret ballot. Votes cast: {cast} of {voters}.", cast=len(view.voted), voters=voters)


def _trial(scene: Scene[p.View]) -> str:
    view = scene.view
    name = scene.name(view.candidates[0])
    if view.phase is Phase.DEFENCE:
        if scene.viewer in view.candidates:
            return "⚖️ " + _("**You are on trial.** Speak now: the verdict comes next.")
        return "⚖️ " + _("{name} is on trial. Hear them: the verdict comes next.", name=name)
    lines = ["⚖️ " + _("Is {name} guilty?", name=name)]
    if view.options.ballot == "secret":
        return "\n".join([*lines, f"-# {_turnout(view, len(view.living) - 1)}"])
    for guilty, words in ((True, N_("Guilty: {names}")), (False, N_("Innocent: {names}"))):
        if voters := [seat for seat, verdict in view.verdicts.items() if verdict is guilty]:
            lines.append(_(words, names=briefly(voters, scene)))
    return "\n".join(lines)


def _own_vote(scene: Scene[p.View]) -> str:
    votes = scene.view.votes
    if scene.seat in scene.view.verdicts:
        return _("You say guilty.") if scene.view.verdicts[scene.seat] else _("You say innocent.")
    if scene.seat not in votes:
        return _("**You have not voted.**") if scene.view.accused is not None else ""
    if (target := votes[scene.seat]) is None:
        return _("You vote to spare everyone.")
    return _("You vote against {name}.", name=scene.name(target))


def _ballot(scene: Scene[p.View]) -> list[Control]:
    view = scene.view
    if view.phase is Phase.VERDICT and scene.viewer not in view.candidates:
        guilty = Choice(_("Guilty"), p.Verdict(True), Tone.DANGER)
        return [Buttons([guilty, Choice(_("Innocent"), p.Verdict(False), Tone.GOOD)])]
    if view.phase in (Phase.DEFENCE, Phase.VERDICT):
        return []
    seats = (seat for seat in view.candidates or view.living if seat != scene.viewer)
    votes = [Choice(scene.label(seat), p.Vote(seat)) for seat in seats]
    spare = Choice(_("Nobody: spare everyone"), p.Vote(None))
    first = _("Put someone on trial") if view.options.vote == "trial" else _("Vote someone out")
    return [Select(_("Change your vote") if scene.viewer in view.votes else first, [*votes, spare])]


def _say(scene: Scene[p.View]) -> list[Control]:
    """People can simply talk. Computers hear only this."""
    statements = [
        Choice(_("Claim a role"), p.Claim(), draft=True),
        Choice(_("Claim a vision"), p.Report(), draft=True),
        Choice(_("Accuse"), p.Accuse(), draft=True),
        Choice(_("Defend"), p.Defend(), draft=True),
    ]
    return [Select(_("Say it to the computers"), statements)] if scene.computers else []


def _speech(scene: Scene[p.View]) -> tuple[str, list[Control]] | None:
    """The next step of the statement being drafted."""
    match draft := scene.draft:
        case p.Claim():
            roles = branch(
                scene.moves(p.Claim),
                p.Claim,
                "role",
                lambda role: _(ROLES[role].name),
                lambda role: ROLES[role].icon,
            )
            many = len(roles) > hand.MOST_BUTTONS
            control = Select(_("Choose a role"), roles) if many else Buttons(roles)
            return _("**Which role do you claim?** It need not be true."), [control]
        case p.Report():
            reports = scene.moves(p.Report)
            return _("**What do you say you saw, as the Seer?** It need not be true."), [
                Select(hint, branch(reports, p.Report(wolf=wolf), "target", scene.label))
                for wolf, hint in ((True, _("… is a werewolf")), (False, _("… is not a werewolf")))
            ]
        case p.Accuse() | p.Defend():
            accuses = isinstance(draft, p.Accuse)
            moves: Sequence[p.Accuse | p.Defend] = scene.moves(type(draft))
            if draft.target is None or draft.target not in {move.target for move in moves}:
                players = branch(moves, type(draft), "target", scene.label)
                whom = _("**Whom do you accuse?**") if accuses else _("**Whom do you defend?**")
                return whom, [Select(_("Choose a player"), players)]
            why = N_("Why do you accuse {name}?") if accuses else N_("Why do you defend {name}?")
            reasons = branch(moves, draft, "reason", lambda reason: _(REASONS[reason]))
            return _(why, name=scene.name(draft.target)), [Select(_("Because…"), reasons)]
    return None
