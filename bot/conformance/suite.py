"""What must hold of every game, at every step. A check that fails raises `AssertionError`."""

import pickle
import re
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Protocol

from msgspec import json
from msgspec.structs import replace

from bot.conformance.limits import LONG_NAMES, assert_fits
from bot.conformance.pairs import covering
from engine import saving
from engine.alerts import private_reason, public_reason
from engine.chance import Chance
from engine.computer import Slow, at_random
from engine.declarations import faults
from engine.events import Event, Viewer
from engine.game import AnyGame
from engine.inputs import Delivered, Expired, Input, Played, Reseated, Resumed, Setup
from engine.match import Match
from engine.moves import Move, Refusal, Seat
from engine.options import house_rules, resolve
from engine.scene import Scene
from engine.screen import Buttons, Checklist, Choice, Form, Screen, Select
from engine.selfplay import play_out
from engine.standing_orders import ordered_move

MOVES_BEFORE_EVERYONE_GOES_QUIET = 250
MOST_STEPS = 6000
LATEST_EVENTS = 10
MOST_TRIED_ALONE, SHARED_GAMES = 20, 6
"""With more values of house rules to try, they share so many games."""
CLOSER_LOOKS, LOOKS_AT_A_PAIRING = 25, 4
OPERATOR_WORDS = ("tone", "note", "rate", "tear", "lane", "sale")


class Kit(Protocol):
    """What the suite cannot work out for itself. A module of three functions will do."""

    def conserved(self, state: Any, /) -> None:
        """Assert that no card or coin has appeared or vanished."""

    def reshuffle(self, state: Any, viewer: Viewer, chance: Chance, /) -> None:
        """Deal again, in place, all that the viewer cannot know."""

    def reveals(self, event: Event, viewer: Viewer, /) -> bool:
        """Whether the rules let this event teach this viewer a secret."""


def check(game: AnyGame, kit: Kit) -> None:
    """The whole suite."""
    check_declaration(game)
    cases = [(*case, CLOSER_LOOKS) for case in setups(game)]
    cases += [(*case, LOOKS_AT_A_PAIRING) for case in pairings(game)]
    for players, chosen, looks in cases:
        try:
            check_game(game, kit, players, chosen, f"{players}{chosen}", looks)
        except Exception as failure:
            failure.add_note(f"In {game.title} for {players}, with the house rules {chosen}.")
            raise
    check_computers_finish(game)


def check_declaration(game: AnyGame) -> None:
    found = list(faults(game))
    assert not found, "; ".join(found)
    with_verbs = {verb.kind for verb in game.verbs.values()}
    for kind in game.moves:
        assert kind in with_verbs, f"the move {kind.__name__} has no verb"
    assert len(game.screens.primer) == 5, "the primer must have five lines"
    assert game.manual.startswith(f"# {game.title}"), "the manual must begin with the title"
    assert "## Rulings" in game.manual, "the manual has no section called Rulings"


def check_computers_finish(game: AnyGame) -> None:
    for level, player in game.computers.items():
        match = start(game, game.seats[min(1, len(game.seats) - 1)], {}, seed=level)
        played = play_out(match, [player] * len(match.seats), Chance(level))
        assert played.outcome, f"{level} computers do not finish a game"


def setups(game: AnyGame) -> list[tuple[int, dict[str, str]]]:
    """The smallest, a middle and the largest table, then each house rule's other values."""
    sizes = sorted({game.seats[0], game.seats[len(game.seats) // 2], game.seats[-1]})
    cases: list[tuple[int, dict[str, str]]] = [(players, {}) for players in sizes]
    others = {name: words[1:] for name, words in values_tried(game).items()}
    choices = [{name: value} for name, values in others.items() for value in values]
    if len(choices) > MOST_TRIED_ALONE:
        shares = (choices[first::SHARED_GAMES] for first in range(SHARED_GAMES))
        choices = [{name: each[name] for each in share for name in each} for share in shares]
    elif len(others) > 1:
        choices.append({name: values[0] for name, values in others.items()})
    cases += [_at_a_smallish_table(game, chosen) for chosen in choices]
    return cases + [(each.seats[-1], dict(each.rules)) for each in game.presets if each.seats]


def pairings(game: AnyGame) -> list[tuple[int, dict[str, str]]]:
    """What `setups` leaves untried of every two house rules together."""
    tried = [chosen for _, chosen in setups(game)]
    choices = covering(values_tried(game), tried, lambda chosen: any(_sizes(game, chosen)))
    return [_at_a_smallish_table(game, chosen) for chosen in choices]


def values_tried(game: AnyGame) -> dict[str, list[str]]:
    """Each house rule's default, then its other values: of four or more, the first and the last."""
    tried = {}
    for rule in house_rules(game.options).values():
        if others := [value for value in rule.values if value != rule.default]:
            some = others if len(others) < 4 else [others[0], others[-1]]
            tried[rule.name] = [rule.default, *some]
    return tried


def _sizes(game: AnyGame, chosen: Mapping[str, str]) -> Iterator[int]:
    options = resolve(game.options, chosen)
    return (players for players in game.seats_for(options) if not game.misfit(players, options))


def _at_a_smallish_table(game: AnyGame, chosen: dict[str, str]) -> tuple[int, dict[str, str]]:
    fitting = list(_sizes(game, chosen))
    return fitting[len(fitting) // 3], chosen


def start(game: AnyGame, players: int, chosen: Mapping[str, str], seed: str) -> Match:
    options = resolve(game.options, chosen)
    words = OPERATOR_WORDS if game.rules.needs_words(options) else ()
    return Match.deal(game, Setup(seed, players, options, words=words))


def random_inputs(match: Match, chance: Chance) -> Iterator[Input[Move]]:
    """Random moves, timeouts, outages and changes of seat to the end. The caller applies each."""
    now: float = 0
    while not match.outcome:
        steps = match.progress.steps
        assert steps < MOST_STEPS, "the game does not end"
        assert match.progress.timers, "the game waits with no clock"
        prompted = [seat for seat in match.seats if match.prompt(seat)]
        timer = match.next_timer
        # Between hands, a timeout may close the table before anyone has come or gone.
        keen = 0.995 if match.state.takes_late_seats() and not match.awaited() else 0.93
        if match.awaits_delivery:
            yield Delivered(now)
        elif chance.happens(0.01):
            now += 30
            yield Resumed(now, stopped=now - 30)
        elif match.state.takes_late_seats() and chance.happens(0.05):
            yield Reseated(now, _after_someone_comes_or_goes(match, chance))
        elif prompted and steps < MOVES_BEFORE_EVERYONE_GOES_QUIET and chance.happens(keen):
            seat = chance.choice(prompted)
            yield Played(now, seat, at_random(match.observation(seat), chance))
        else:
            now = max(now, timer.due)
            yield Expired(now, timer.clock.name)


def _after_someone_comes_or_goes(match: Match, chance: Chance) -> tuple[Seat, ...]:
    game, seated = match.game, set(match.seated)
    latecomer = [len(match.seats)] * (len(match.seats) < game.most_seats_ever)
    seat = chance.choice(latecomer if latecomer and chance.happens(0.4) else match.seats)
    changed = seated ^ {seat}
    return tuple(sorted(changed if 0 < len(changed) <= game.seats[-1] else seated))


def viewers(match: Match) -> list[Viewer]:
    return [None, *match.state.rooms(), *match.seats]


def screen_of(match: Match, viewer: Viewer, draft: Move | None = None) -> Screen:
    """As at a table with a computer, since some controls are shown only there."""
    scene = match.scene(viewer, LONG_NAMES[: len(match.seats)], draft, computers=match.seats[-1:])
    screens = match.game.screens
    return screens.panel(scene) if isinstance(viewer, int) else screens.board(scene)


def pages(match: Match, viewer: Viewer) -> dict[Move | None, Screen]:
    """Each screen that one or two presses lead to, with its draft."""
    found: dict[Move | None, Screen] = {None: screen_of(match, viewer)}
    queue: deque[tuple[Move | None, int]] = deque([(None, 0)] if isinstance(viewer, int) else [])
    while queue:
        draft, presses = queue.popleft()
        for choice in choices_of(found[draft]):
            drafts = isinstance(choice, Choice) and choice.draft and choice.enabled
            if not drafts or not isinstance(choice.action, Move):
                continue
            if presses < 2 and choice.action not in found:
                found[choice.action] = screen_of(match, viewer, choice.action)
                queue.append((choice.action, presses + 1))
    return found


def choices_of(screen: Screen) -> Iterator[Choice | Form | Checklist]:
    for control in screen.controls:
        yield from control.choices if isinstance(control, Buttons | Select) else [control]


def knowledge(match: Match, viewer: Viewer) -> tuple[object, ...]:
    """Everything that reaches a viewer, or is decided from the public side of the match."""
    scene = match.scene(viewer, LONG_NAMES[: len(match.seats)])
    prompt = scene.prompt
    announced = [seat for seat in match.awaited() if (p := match.prompt(seat)) and not p.secret]
    return (
        scene.view,
        scene.events,
        prompt
        and replace(prompt, unlisted=[(u.kind, u.count, u.choices) for u in prompt.unlisted]),
        screen_of(match, viewer),
        match.progress.moment,
        match.progress.timers,
        announced,
        [match.state.silenced(seat) for seat in match.seats],
        match.state.circle(viewer) if isinstance(viewer, int) else None,
        alerts_seen(match, viewer),
        _told(match, scene),
    )


def alerts_seen(match: Match, viewer: Viewer) -> list[object]:
    """The alerts that a viewer could see, with no standing order on and with each of them."""
    rooms = match.state.rooms()
    shared = [r for r in rooms if r == viewer or (isinstance(viewer, int) and viewer in r.seats)]
    in_sight = [seat for room in shared for seat in room.seats] if rooms else match.seats
    seen: list[object] = []
    for orders in [[], *([order] for order in match.game.standing_orders)]:
        seen += [public_reason(match, seat, orders) for seat in in_sight]
        if isinstance(viewer, int) and match.prompt(viewer):
            move = ordered_move(orders, match.observation(viewer))
            if move is not None:
                match.check(viewer, move)
            seen += [move, private_reason(match, viewer, orders)]
    return seen


def _told(match: Match, scene: Scene[Any]) -> object:
    """What has lately happened to a player, or what a discussion's warning would say."""
    screens = match.game.screens
    if isinstance(scene.viewer, int):
        return [screens.tell_player(event, scene) for event in scene.events[-LATEST_EVENTS:]]
    is_discussion = any(timer.clock.discussion for timer in match.progress.timers.values())
    return screens.forecast(scene) if is_discussion else None


def reshuffled(match: Match, kit: Kit, viewer: Viewer, chance: Chance) -> Match:
    twin = match.copy()
    kit.reshuffle(twin.state, viewer, chance)
    return twin.copy()


def check_secrets(
    match: Match, kit: Kit, given: Input[Move], viewer: Viewer, chance: Chance
) -> None:
    """In a world that differs only in what the viewer cannot know, they see the same, now and
    after the next input, unless the rules have just revealed something to them."""
    ours, twin = match.copy(), reshuffled(match, kit, viewer, chance)
    assert knowledge(twin, viewer) == knowledge(ours, viewer), "a secret shows"
    if isinstance(given, Played) and given.seat == viewer:
        twin.check(given.seat, given.move)
    try:
        twin.apply(given)
    except Refusal:
        return
    ours.apply(given)
    news = [*ours.history[len(match.history) :], *twin.history[len(match.history) :]]
    revealed = any(entry.reaches(viewer) and kit.reveals(entry.event, viewer) for entry in news)
    if not (revealed or ours.outcome or twin.outcome):
        assert knowledge(twin, viewer) == knowledge(ours, viewer), "an input gives a secret away"


def check_plain_data(match: Match, seat: Seat) -> None:
    """An observation, and any slow player, can be sent to a worker process."""
    seen = match.observation(seat)
    slow = [each.player for each in match.game.computers.values() if isinstance(each, Slow)]
    try:
        copy, _ = pickle.loads(pickle.dumps((seen, slow)))
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        raise AssertionError(f"an observation or a slow player does not pickle: {error}") from error
    same_move = at_random(copy, Chance("thought")) == at_random(seen, Chance("thought"))
    assert same_move and copy.view == seen.view, "an observation changes when it is pickled"


def check_computers(match: Match, kit: Kit, seat: Seat, chance: Chance) -> None:
    """Computer players move legally, and the same in a world they cannot tell from this one."""
    twin = reshuffled(match, kit, seat, chance)
    players = list(match.game.computers.values())
    players += [player.fallback for player in players if isinstance(player, Slow)]
    for player in players:
        move = player(match.observation(seat), Chance("thought"))
        assert player(twin.observation(seat), Chance("thought")) == move, "a secret is used"
        if move is not None:
            match.check(seat, move)


def check_gate(match: Match, seat: Seat, once_legal: Sequence[Move], chance: Chance) -> None:
    prompt = match.prompt(seat)
    offered = [*prompt.moves, *prompt.also_legal] if prompt else []
    assert prompt is None or offered or prompt.unlisted, "a prompt with no moves"
    assert len(set(offered)) == len(offered), "a move is listed twice"
    samples = [family.sample(chance) for family in prompt.unlisted] if prompt else []
    for move in [*chance.sample(offered, 4), *samples]:
        match.copy().play(seat, move)
    before = saving.snapshot(match), len(match.history)
    for move in chance.sample(once_legal, 12):
        if move not in offered and not (prompt and prompt.unlisted_of(type(move))):
            _check_refused(match, seat, move)
    assert (saving.snapshot(match), len(match.history)) == before, "a refusal changes the game"


def _check_refused(match: Match, seat: Seat, move: Move) -> None:
    try:
        match.play(seat, move)
    except Refusal as refusal:
        assert re.match(r"\S.*[.?!]$", str(refusal)), f"a refusal is not a sentence: {refusal}"
    else:
        raise AssertionError(f"{move} is accepted, though it is not offered")


def check_screens(match: Match, viewer: Viewer) -> None:
    """Every page fits, offers only legal moves, and all of them are within three presses."""
    found = pages(match, viewer)
    for draft in found:
        assert_fits(match, viewer, draft)
    if not isinstance(viewer, int):
        return
    controls = [choice for screen in found.values() for choice in choices_of(screen)]
    direct = {c.action for c in controls if isinstance(c, Choice) and c.enabled and not c.draft}
    filled_in = {type(c.action) for c in controls if isinstance(c, Form | Checklist)}
    for move in direct:
        assert isinstance(move, Move), f"a control carries {move}, which is not a move"
        match.check(viewer, move)
    if match.game.steady:
        # It is played on the board, so that the panels need no edits while the clock runs.
        on_board = choices_of(screen_of(match, None))
        direct |= {c.action for c in on_board if isinstance(c, Choice) and c.enabled}
    if prompt := match.prompt(viewer):
        for move in prompt.moves:
            assert move in direct or type(move) in filled_in, f"no control makes {move}"
        for family in prompt.unlisted:
            assert family.kind in {*filled_in, *map(type, direct)}, (
                f"no control makes {family.kind}"
            )


def check_wording(match: Match) -> None:
    names, screens = LONG_NAMES[: len(match.seats)], match.game.screens
    story = match.story(names)
    for entry in match.history:
        assert not (entry.event.loud and entry.fades_at is not None), "a lasting message fades"
        words = screens.narrate(entry.event, story)
        if entry.event.loud and not isinstance(entry.audience, tuple):
            assert words and len(words) <= 1900, f"no words, or too many, for {entry}"
    assert 0 < len(screens.result(match.scene(None, names))) <= 1900, (
        "the result is empty or too long"
    )
    chapters = screens.recap(story)
    assert chapters and all(len(line) <= 1900 for chapter in chapters for line in chapter.lines), (
        "the recap is empty, or a line of it is too long"
    )
    assert all(honour.seats and honour.reason for honour in screens.honours(story)), (
        "an honour is empty"
    )


def check_achievements(match: Match) -> None:
    finished = match.finished()
    for each in match.game.achievements:
        verdicts = {each.is_earned(finished, seat) for seat in match.seats}
        assert verdicts <= {True, False}, f"the achievement {each.key} answers neither yes nor no"


def reloaded(match: Match) -> Match:
    setup, history = json.encode(match.setup), json.encode(match.history)
    return saving.restore(match.game, setup, saving.snapshot(match), [history])


def check_game(
    game: AnyGame,
    kit: Kit,
    players: int,
    chosen: Mapping[str, str],
    seed: str,
    closer_looks: int = CLOSER_LOOKS,
) -> None:
    """Play one game at random, looking closely at about so many of its steps."""
    chance = Chance(f"conformance/{seed}")
    rehearsal = start(game, players, chosen, seed)
    for given in random_inputs(rehearsal, chance):
        rehearsal.apply(given)
    log = saving.read_log(game, [json.encode(rehearsal.log)])
    once_legal = list(dict.fromkeys(given.move for given in log if isinstance(given, Played)))
    busy_steps = min(len(log), MOVES_BEFORE_EVERYONE_GOES_QUIET + 20)
    watched = {0, len(log) - 1, *chance.sample(range(busy_steps), closer_looks)}

    match = start(game, players, chosen, seed)
    for number, given in enumerate(log):
        kit.conserved(match.state)
        if number in watched:
            match = reloaded(match)
            actor = given.seat if isinstance(given, Played) else chance.choice(match.seats)
            for viewer in {None, actor, chance.choice(viewers(match))}:
                check_secrets(match, kit, given, viewer, Chance(seed, number))
                check_screens(match, viewer)
            for seat in (actor, chance.choice(match.seats)):
                check_gate(match, seat, once_legal, chance)
            if match.prompt(actor):
                check_plain_data(match, actor)
                check_computers(match, kit, actor, chance)
        match.apply(given)

    assert (match.state, match.progress) == (rehearsal.state, rehearsal.progress), "replay differs"
    assert match.history == rehearsal.history, "replay differs"
    assert match.outcome and set(match.outcome.winners) <= set(match.seats), "a winner has no seat"
    kit.conserved(match.state)
    for viewer in (None, chance.choice(match.seats)):
        check_screens(match, viewer)
    check_wording(match)
    check_achievements(match)
