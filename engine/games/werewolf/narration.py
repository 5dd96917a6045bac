"""The moderator's voice."""

from engine.events import Event
from engine.games.werewolf import pieces as p
from engine.games.werewolf.pieces import Rank, Statement, Suspicion, Trust
from engine.games.werewolf.reasons import WORDINGS
from engine.games.werewolf.roles import ROLES
from engine.games.werewolf.words import REASONS, briefly, worded
from engine.moves import Seat
from engine.scene import Names, Narrator, Scene
from engine.text import literal
from engine.words import N_, _, ngettext

NIGHTFALLS = (
    N_("The last lamp gutters out. Somewhere, a gate creaks."),
    N_("Doors are barred and shutters drawn. The moon clears the trees."),
    N_("Fog creeps up from the river, and the dogs fall silent."),
    N_("The village sleeps. Not all of it."),
    N_("The church bell tolls twelve. Something answers from the hills."),
    N_("The fires burn low, and the forest leans a little closer."),
)
DAWNS = (
    N_("The cock crows, and one by one the doors open."),
    N_("Grey light spills over the rooftops."),
    N_("The mist lifts from the square."),
    N_("The village gathers at the well, and counts heads."),
    N_("Frost on the lane, and crows on the church roof."),
)
FOUND_DEAD = (
    N_("The night has killed {names}."),
    N_("The village finds {names} dead."),
    N_("The bell tolls for {names}, dead in the night."),
)
NONE_DEAD = (
    N_("Every door opens. Nobody died."),
    N_("Everyone answers to their name. Nobody died."),
    N_("The gravedigger sleeps late. Nobody died."),
)
WOLF_CAUGHT = (
    N_("Fur, fangs, a last howl: **a werewolf!**"),
    N_("The shadow on the wall has claws: **a werewolf!**"),
    N_("The eyes flash yellow at the last: **a werewolf!**"),
)
INNOCENT_LOST = (
    N_("No fur, no fangs: **not a werewolf.**"),
    N_("A terrible hush follows: **not a werewolf.**"),
    N_("Nobody can meet another's eye: **not a werewolf.**"),
)
NO_VERDICT = (
    N_("The shadows lengthen, and nobody is voted out."),
    N_("The square empties, muttering. Nobody is voted out."),
    N_("The torches stay unlit. Nobody is voted out today."),
)
FOUND_GUILTY = N_("{name} finds {target} guilty.")
FOUND_INNOCENT = N_("{name} finds {target} innocent.")
VILLAGE_WINS = (
    N_("The last howl dies away, and tonight nobody bars the door."),
    N_("The forest is only a forest again."),
    N_("The bells ring until noon."),
)
WOLVES_WIN = (
    N_("There is no more need for disguises."),
    N_("The last lamp goes out, and stays out."),
    N_("By spring, grass grows in the square."),
)


class WerewolfNarrator(Narrator[p.View]):
    def narrate(self, event: Event, who: Names) -> str | None:
        match event:
            case p.NightFell():
                return _nightfall(event, who) or None
            case p.Dawned():
                return _dawn(event, who)
            case p.Judged():
                return _verdict(event, who)
            case p.Saw(finding):
                return f"🔒 {_vision(finding, who)}"
            case p.Announced(note):
                return f"{ROLES[note.role].mark} {worded(note, who)}"
            case p.Died(note, death):
                return _died(note, death, who)
            case p.Blocked(seat) if seat == who.viewer:
                return "🔒 " + _("You were blocked in the night, and could do nothing.")
            case p.LastWords(seat, text):
                name, words = who.name(seat), literal(text)
                return "📜 " + _("The last words of {name}: “{words}”", name=name, words=words)
            case p.Tied(seats):
                return "⚖️ " + _("A tie. Vote again, between {names}.", names=who.names(seats))
            case p.Charged(seat):
                return "⚖️ " + _("{name} is put on trial, and may speak.", name=who.name(seat))
            case p.Found(seat, defendant, guilty):
                found = FOUND_GUILTY if guilty else FOUND_INNOCENT
                return _(found, name=who.name(seat), target=who.name(defendant))
            case p.Acquitted(seat, guilty, innocent):
                return "⚖️ " + _(
                    "{name} goes free. Guilty: {guilty}. Innocent: {innocent}.",
                    name=who.name(seat),
                    guilty=guilty,
                    innocent=innocent,
                )
            case p.Said(seat, statement):
                return _statement(seat, statement, who)
            case p.Voted(seat, p.Vote(None)):
                return _("{name} votes to spare everyone.", name=who.name(seat))
            case p.Voted(seat, p.Vote(int(target), reason)):
                vote = _(
                    "{name} votes against {target}.", name=who.name(seat), target=who.name(target)
                )
                return _with_reason(vote, reason, seat, target, who)
        return None

    def tell_player(self, event: Event, who: Names) -> str | None:
        match event:
            case p.Saw(finding):
                return f"🔮 {_vision(finding, who)}"
            case p.Learnt(note):
                return f"{ROLES[note.role].mark} {worded(note, who)}"
            case p.Blocked():
                return self.narrate(event, who)
            case p.Became(role=role):
                card = ROLES[role]
                now = _("You are now **{a_role}**.", a_role=_(card.a_role))
                return f"{card.mark} {now} {_(card.briefing)}"
            case p.Charged(seat) if seat == who.viewer:
                return "⚖️ " + _("**You are on trial.** Speak now: the verdict comes next.")
            case p.Died(death=p.Death(seat)) if seat == who.viewer:
                fate = _("**You have died.**")
            case p.Dawned(deaths=deaths) if any(death.seat == who.viewer for death in deaths):
                fate = _("**You were killed in the night.**")
            case p.Judged(death=p.Death(seat)) if seat == who.viewer:
                fate = _("**You were voted out.**")
            case _:
                return None
        return f"💀 {fate} " + _("The dead keep silent, but win with their side.")

    def forecast(self, scene: Scene[p.View]) -> str:
        view = scene.view
        if view.night:
            return ""
        if view.options.ballot == "secret" and view.options.vote != "trial":
            return _("The secret ballot will be counted.")
        if view.accused is None:
            return _("Nobody will be voted out.")
        return ngettext(
            "{name} will be voted out, by {count} vote of {living}.",
            "{name} will be voted out, by {count} votes of {living}.",
            view.count(view.accused),
            name=scene.name(view.accused),
            living=len(view.living),
        )

    def secret(self, scene: Scene[p.View]) -> str:
        assert scene.view.secrets
        return ROLES[scene.view.secrets.role].label

    def result(self, scene: Scene[p.View]) -> str:
        ending = scene.view.ending
        assert scene.outcome and ending
        lines = [_ending(ending, scene)]
        if also := [seat for seat in scene.outcome.winners if seat not in ending.winners]:
            each = (f"{scene.name(s)} ({_(ROLES[scene.view.roles[s]].name)})" for s in also)
            lines.append("🏆 " + _("Winning alone: {names}", names=", ".join(each)))
        return "\n".join(lines)

    def last_move(self, scene: Scene[p.View]) -> list[str]:
        told: list[str] = []
        for event in reversed(scene.events):
            if isinstance(event, p.Dawned | p.Judged | p.Died):
                told.insert(0, self.narrate(event, scene) or "")
            if isinstance(event, p.Dawned | p.Judged | p.Voted | p.Said) and told:
                break
        return told


def _ending(ending: p.Ending, who: Names) -> str:
    if ending.note:
        return f"{ROLES[ending.note.role].mark} {worded(ending.note, who)}"
    match ending.rank:
        case Rank.WOLVES:
            won = _("**The wolves win.** Too few are left to outvote them.")
            return f"🐺 {won}\n-# {_(who.vary(WOLVES_WIN, 0))}"
        case Rank.VILLAGE:
            won = _("**The village wins.**")
            return f"🏡 {won}\n-# {_(who.vary(VILLAGE_WINS, 0))}"
        case Rank.NOBODY_LIVES:
            return "🌫️ " + _("**A draw.** Nobody is left alive.")
        case Rank.TWO_KILLERS:
            return "🌫️ " + _("**A draw.** Only two killers are left.")
    return "🌫️ " + _("**A draw.** Nobody has died for three days and nights.")


def _nightfall(night: p.NightFell, who: Names) -> str:
    calm = _("Nobody dies tonight.") if night.quiet else ""
    if isinstance(who.viewer, int):  # A hand has the night in its title, and no room for scenery.
        return calm
    title = _("**Night {number}.**", number=night.round)
    return f"🌙 {title} {_(who.vary(NIGHTFALLS, night.round))} {calm}".rstrip()


def _dawn(dawn: p.Dawned, who: Names) -> str:
    title = _("**Day {number}.**", number=dawn.round)
    dead = who.names(death.seat for death in dawn.deaths)
    lines = [
        _(who.vary(FOUND_DEAD if dead else NONE_DEAD, dawn.round), names=dead),
        *(_unmasked(death, who) for death in dawn.deaths if death.role),
    ]
    if not (dawn.last or isinstance(who.viewer, int)):
        lines.insert(0, f"🌅 {title} {_(who.vary(DAWNS, dawn.round))}")
    return "\n".join(lines)


def _verdict(verdict: p.Judged, who: Names) -> str:
    told = _fate_of_the_accused(verdict, who)
    if verdict.votes or not verdict.totals:
        return told
    totals = (
        f"{_('Nobody') if seat is None else briefly([seat], who)} ({count})"
        for seat, count in sorted(verdict.totals, key=lambda total: -total[1])
    )
    return f"{told}\n-# " + _("Votes: {totals}", totals=", ".join(totals))


def _fate_of_the_accused(verdict: p.Judged, who: Names) -> str:
    day, death = verdict.round, verdict.death
    if verdict.accused is None:
        return f"⚖️ {_(who.vary(NO_VERDICT, day))}"
    name = who.name(verdict.accused)
    if death is None:
        return f"⚖️ {_(who.vary(ROLES[verdict.spared_by].spared, day), name=name)}"
    out = ngettext(
        "{name} is voted out, by {count} vote.",
        "{name} is voted out, by {count} votes.",
        dict(verdict.totals).get(death.seat) or [t for s, t in verdict.votes].count(death.seat),
        name=name,
    )
    return "\n".join([f"⚖️ {out}", *_shown(death, who)])


def _died(note: p.Note, death: p.Death, who: Names) -> str:
    return "\n".join([f"{ROLES[note.role].mark} {worded(note, who)}", *_shown(death, who)])


def _shown(death: p.Death, who: Names) -> list[str]:
    """What the village learns from a death by day."""
    lines = []
    if death.wolf is not None:
        lines.append(_(who.vary(WOLF_CAUGHT if death.wolf else INNOCENT_LOST, death.round)))
    if death.role and not (death.wolf and ROLES[death.role].plain):
        lines.append(_unmasked(death, who))
    return lines


def _unmasked(death: p.Death, who: Names) -> str:
    assert death.role
    return _("{name} was {a_role}.", name=who.name(death.seat), a_role=_(ROLES[death.role].a_role))


def _vision(finding: p.Finding, who: Names) -> str:
    name = who.name(finding.target)
    if finding.wolf:
        return _("Your vision: {name} is **a werewolf**.", name=name)
    return _("Your vision: {name} is **not a werewolf**.", name=name)


def _statement(seat: Seat, statement: Statement, who: Names) -> str:
    name = who.name(seat)
    if isinstance(statement, p.Claim):
        assert statement.role
        return _("{name} claims to be {a_role}.", name=name, a_role=_(ROLES[statement.role].a_role))
    assert statement.target is not None
    target = who.name(statement.target)
    match statement:
        case p.Report(wolf=True):
            return _("{name} claims a vision: {target} is a werewolf.", name=name, target=target)
        case p.Report():
            return _(
                "{name} claims a vision: {target} is not a werewolf.", name=name, target=target
            )
        case p.Accuse():
            said = _("{name} accuses {target}.", name=name, target=target)
        case p.Defend() if statement.target == seat:
            said = _("{name} pleads innocence.", name=name)
        case p.Defend():
            said = _("{name} defends {target}.", name=name, target=target)
    return _with_reason(said, statement.reason, seat, statement.target, who)


def _with_reason(
    sentence: str, reason: Suspicion | Trust | None, speaker: Seat, target: Seat, who: Names
) -> str:
    """A person is quoted in the words that they picked, and a computer in words of its own."""
    if reason is None:
        return sentence
    words = _(REASONS[reason])
    is_computer = speaker in who.computers and speaker not in who.minded
    if is_computer and target != speaker and reason in WORDINGS:
        words = _(who.vary(WORDINGS[reason], speaker + target), name=briefly([target], who))
    return _("{sentence} “{reason}”", sentence=sentence, reason=words)
