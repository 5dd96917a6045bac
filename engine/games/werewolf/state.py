"""All that a game of Werewolf remembers, and the questions that a role may ask of it."""

from abc import abstractmethod

from engine.clocks import Pace
from engine.events import EVERYONE
from engine.games.werewolf import pieces as p
from engine.games.werewolf.card import RoleCard
from engine.games.werewolf.pieces import Phase, Role
from engine.moves import Seat
from engine.rules import Rules
from engine.step import Step

# Keys of `marks`, which list nights.
NO_ATTACK, TWO_ATTACKS = "no attack", "two attacks"
# Keys of the powers that the pack shares.
SECOND_VICTIM, ATTACKER = "victim", "attacker"


class Village(Rules[p.Options, p.View]):
    options: p.Options
    roles: list[Role]
    living: list[Seat]
    round: int = 0
    night: bool = True
    deaths: list[p.Death] = []
    bloodless: int = 0
    """Days and nights running with no death."""

    choices: dict[Seat, Seat | None] = {}
    done: list[Seat] = []
    following: list[Seat] = []
    visions: list[p.Finding] = []

    votes: dict[Seat, Seat | None] = {}
    statements: dict[Seat, int] = {}
    claims: dict[Seat, Role] = {}
    reports: list[p.Finding] = []

    version: int = 1
    pace: Pace = Pace.NORMAL
    phase: Phase = Phase.OPEN

    former: dict[Seat, Role] = {}
    """The role that was dealt to each player who has another now."""
    memory: dict[Seat, dict[str, list[int]]] = {}
    """What each player's role keeps, by its own keys. A change of role wipes it."""
    marks: dict[str, list[int]] = {}
    """What outlasts the role that caused it, such as who the lovers are."""
    uses: dict[Seat, dict[str, Seat | None]] = {}
    """Tonight's further powers, with their targets."""
    attacker: Seat | None = None
    attacked: list[Seat] = []
    """Whom the pack attacks tonight, once the choices are in."""
    dying: list[Seat] = []
    """The dead who have yet to shoot."""
    shots: dict[Seat, Seat | None] = {}
    wills: dict[Seat, str] = {}

    shown: dict[Seat, Role] = {}
    """The roles that the living have proved."""
    weights: dict[Seat, int] = {}
    """The votes of those who have more than one."""
    voted_out: list[Seat] = []
    candidates: list[Seat] = []
    """Those in the runoff, or the one on trial."""
    verdicts: dict[Seat, bool] = {}
    trials: int = 0
    day_spent: float = 0
    """The seconds of talk that today had before it was interrupted."""
    day_over: bool = False

    @abstractmethod
    def card(self, seat: Seat) -> RoleCard: ...

    @property
    def seats(self) -> range:
        return range(len(self.roles))

    @property
    def quiet(self) -> bool:
        return self.round == 1 and self.options.first_night == "quiet"

    def is_wolf(self, seat: Seat) -> bool:
        return self.card(seat).wolf

    @property
    def pack(self) -> list[Seat]:
        return [seat for seat in self.living if self.card(seat).wolf]

    @property
    def pack_hunts(self) -> bool:
        return not self.quiet and self.round not in self.marked(NO_ATTACK)

    def others(self, seat: Seat) -> list[Seat]:
        return [other for other in self.living if other != seat]

    def holders(self, role: Role) -> list[Seat]:
        """The living who have this role."""
        return [seat for seat in self.living if self.roles[seat] is role]

    def used(self, seat: Seat, power: str) -> Seat | None:
        """The target of one of tonight's further powers."""
        return self.uses.get(seat, {}).get(power)

    def switched_on(self, seat: Seat, power: str) -> bool:
        return power in self.uses.get(seat, ())

    def kept(self, seat: Seat, key: str) -> list[int]:
        return self.memory.get(seat, {}).get(key, [])

    def keep(self, seat: Seat, key: str, *values: int) -> None:
        self.memory.setdefault(seat, {}).setdefault(key, []).extend(values)

    def marked(self, key: str) -> list[int]:
        return self.marks.get(key, [])

    def mark(self, key: str, *values: int) -> None:
        self.marks.setdefault(key, []).extend(values)

    def rest_from(self, seat: Seat, target: Seat) -> None:
        """This seat may not choose the same target tomorrow night."""
        self.memory.setdefault(seat, {})["last"] = [self.round, target]

    def fresh_targets(self, seat: Seat) -> list[Seat]:
        last = self.kept(seat, "last")
        return [other for other in self.others(seat) if last != [self.round - 1, other]]

    # Telling

    @property
    def onlookers(self) -> tuple[Seat, ...]:
        """Who hears of the night's secrets as they happen. With nobody, only the recap does."""
        if self.options.dead_see == "nothing":
            return ()
        return tuple(s for s in self.seats if s not in self.living and s not in self.dying)

    def inform(self, step: Step, note: p.Note, *, lasting: bool = False) -> None:
        """Tell `note.seat` alone. What is lasting stays in their hand."""
        step.tell(p.Learnt(note, lasting), to=(note.seat,))

    def record(self, step: Step, note: p.Note) -> None:
        step.tell(p.Noted(note), to=self.onlookers)

    def reveal(self, step: Step, note: p.Note) -> None:
        """`note.seat` proves their role to everyone."""
        self.shown[note.seat] = note.role
        step.tell(p.Announced(note), to=EVERYONE)
