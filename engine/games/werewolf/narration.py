"""The moderator's voice."""

from engine.events import Event
from engine.games.werewolf import pieces as p
from engine.games.werewolf.pieces import Role, Statement, Suspicion, Trust
from engine.games.werewolf.words import REASONS, a_role, nature
from engine.moves import Seat
from engine.scene import Names, Narrator, Scene
from engine.text import counted

NIGHTFALLS = (
    "The last lamp gutters out. Somewhere, a gate creaks.",
    "Doors are barred and shutters drawn. The moon clears the trees.",
    "Fog creeps up from the river, and the dogs fall silent.",
    "The village sleeps. Not all of it.",
    "The church bell tolls twelve. Something answers from the hills.",
    "The fires burn low, and the forest leans a little closer.",
)
DAWNS = (
    "The cock crows, and one by one the doors open.",
    "Grey light spills over the rooftops.",
    "The mist lifts from the square.",
    "The village gathers at the well, and counts heads.",
    "Frost on the lane, and crows on the church roof.",
)
FOUND_DEAD = (
    "{} did not live to see the sun.",
    "{} will not wake again.",
    "The night has taken {}.",
    "The bell tolls for {}.",
)
NONE_DEAD = (
    "Every door opens. Nobody died.",
    "Everyone answers to their name. Nobody died.",
    "The gravedigger sleeps late. Nobody died.",
)
CONDEMNED = (
    "The village has spoken, and {} takes the long walk.",
    "Every finger points one way. It is the end for {}.",
    "The sun sinks, and {} is led from the square.",
    "The torches close in around {}.",
)
WOLF_CAUGHT = (
    "Fur, fangs, a last howl: **a werewolf!**",
    "The shadow on the wall has claws: **a werewolf!**",
    "The eyes flash yellow at the last: **a werewolf!**",
)
INNOCENT_LOST = (
    "No fur, no fangs: **not a werewolf.**",
    "A terrible hush follows: **not a werewolf.**",
    "Nobody can meet another's eye: **not a werewolf.**",
)
NO_VERDICT = (
    "The shadows lengthen, and the village condemns nobody.",
    "The square empties, muttering. Nobody is condemned.",
    "The torches stay unlit. Nobody is condemned today.",
)
SHIELDED = (
    "The village turns on {}, but a letter arrives under the Contessa's seal. Spared!",
    "The crowd comes for {}, and finds the Contessa's carriage in the way. Spared!",
)
VILLAGE_WINS = (
    "The last howl dies away, and tonight nobody bars the door.",
    "The forest is only a forest again.",
    "The bells ring until noon.",
)
WOLVES_WIN = (
    "There is no more need for disguises.",
    "The last lamp goes out, and stays out.",
    "By spring, grass grows in the square.",
)


class WerewolfNarrator(Narrator[p.View]):
    def narrate(self, event: Event, who: Names) -> str | None:
        match event:
            case p.NightFell():
                return _nightfall(event, who)
            case p.Dawned():
                return _dawn(event, who)
            case p.Judged():
                return _verdict(event, who)
            case p.Saw(finding):
                return f"🔒 Your vision: {who.name(finding.target)} is **{nature(finding.wolf)}**."
            case p.Said(seat, statement):
                return f"{who.name(seat)} {_statement(seat, statement, who)}"
            case p.Voted(seat, p.Vote(target, reason)):
                choice = "to spare everyone" if target is None else f"against {who.name(target)}"
                return f"{who.name(seat)} votes {choice}{_because(reason)}"
        return None

    def result(self, scene: Scene[p.View]) -> str:
        assert scene.outcome
        roles, winners = scene.view.roles, scene.outcome.winners
        pack = [seat for seat, role in enumerate(roles) if role is Role.WEREWOLF]
        if not winners:
            ending = "🌫️ **A draw.** Three days and nights pass without a death, and the fear fades."
        elif winners[0] in pack:
            ending = f"🐺 **The wolves win.** {scene.vary(WOLVES_WIN, 0)}"
        else:
            ending = f"🏡 **The village wins.** {scene.vary(VILLAGE_WINS, 0)}"
        wolves = "The werewolf was" if len(pack) == 1 else "The werewolves were"
        seer = scene.name(roles.index(Role.SEER))
        return f"{ending}\n{wolves} {scene.names(pack)}. The Seer was {seer}."


def _nightfall(night: p.NightFell, who: Names) -> str:
    lines = [f"🌙 **Night {night.round}.** {who.vary(NIGHTFALLS, night.round)}"]
    if night.round == 1:
        calm = " Nobody dies tonight." if night.quiet else ""
        lines.append(f"-# Your role and tonight's choice are in your DM, or under My hand.{calm}")
    return "\n".join(lines)


def _dawn(dawn: p.Dawned, who: Names) -> str:
    dead = who.names(death.seat for death in dawn.deaths)
    news = who.vary(FOUND_DEAD if dead else NONE_DEAD, dawn.round).format(dead)
    lines = [f"🌅 **Day {dawn.round}.** {who.vary(DAWNS, dawn.round)}", news]
    lines += (_unmasked(death, who) for death in dawn.deaths if death.role)
    if dawn.round == 1 and not dawn.last:
        lines.append("-# Talk it over, then vote on the board. The dead must keep silent.")
    return "\n".join(lines)


def _verdict(verdict: p.Judged, who: Names) -> str:
    day, death = verdict.round, verdict.death
    if verdict.accused is None:
        return f"⚖️ {who.vary(NO_VERDICT, day)}"
    name = who.name(verdict.accused)
    if death is None:
        return f"⚖️ {who.vary(SHIELDED, day).format(name)}"
    votes = counted(sum(target == death.seat for _, target in verdict.votes), "vote")
    lines = [
        f"⚖️ {who.vary(CONDEMNED, day).format(name)} ({votes})",
        who.vary(WOLF_CAUGHT if death.wolf else INNOCENT_LOST, day),
    ]
    if death.role and not death.wolf:
        lines.append(_unmasked(death, who))
    return "\n".join(lines)


def _unmasked(death: p.Death, who: Names) -> str:
    assert death.role
    return f"{who.name(death.seat)} was {a_role(death.role)}."


def _statement(seat: Seat, statement: Statement, who: Names) -> str:
    if isinstance(statement, p.Claim):
        assert statement.role
        return f"claims to be {a_role(statement.role)}."
    assert statement.target is not None
    name = who.name(statement.target)
    match statement:
        case p.Report(wolf=wolf):
            return f"claims a Seer's vision: {name} is {nature(wolf)}."
        case p.Accuse(reason=suspicion):
            return f"accuses {name}{_because(suspicion)}"
        case p.Defend(target, trust):
            plea = "pleads innocence" if target == seat else f"defends {name}"
            return plea + _because(trust)


def _because(reason: Suspicion | Trust | None) -> str:
    return f": “{REASONS[reason]}”." if reason else "."
