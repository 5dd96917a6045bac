"""What must hold of every game, at every step.

Each game has a `tests/engine/games/<key>/kit.py`, which gives:

- `conserved(state)`: asserts that no card or coin has appeared or vanished;
- `reshuffle(state, viewer, chance)`: redeals, in place, all that the viewer cannot know;
- `reveals(event, viewer)`: whether the rules let this event teach this viewer a secret.
"""

from collections import deque
from importlib import import_module

import pytest
from msgspec import json
from msgspec.structs import replace

from engine import saving
from engine.chance import Chance
from engine.computer import at_random
from engine.inputs import Delivered, Expired, Played, Resumed, Setup
from engine.match import Match
from engine.moves import Refusal
from engine.options import house_rules, resolve
from engine.screen import Buttons, Checklist, Choice, Form, Select
from tests.engine.limits import LONG_NAMES, assert_fits

MOVES_BEFORE_EVERYONE_GOES_QUIET = 250
MOST_STEPS = 6000
OPERATOR_WORDS = ("tone", "note", "rate", "tear", "lane", "sale")


def kit(game):
    return import_module(f"tests.engine.games.{game.key}.kit")


def setups(game):
    """The smallest, a middle and the largest table, then each house rule's other values."""
    sizes = sorted({game.seats[0], game.seats[len(game.seats) // 2], game.seats[-1]})
    cases = [(players, {}) for players in sizes]
    others = {}
    for rule in house_rules(game.options).values():
        values = [value for value in rule.values if value != rule.default]
        others[rule.name] = values if len(values) < 4 else [values[0], values[-1]]
    choices = [{name: value} for name, values in others.items() for value in values]
    if len(others) > 1:
        choices.append({name: values[0] for name, values in others.items()})
    for chosen in choices:
        options = resolve(game.options, chosen)
        fitting = [players for players in game.seats if not game.misfit(players, options)]
        cases.append((fitting[len(fitting) // 3], chosen))
    return cases


def start(game, players, chosen, seed):
    options = resolve(game.options, chosen)
    words = OPERATOR_WORDS if game.rules.needs_words(options) else ()
    return Match.deal(game, Setup(seed, players, options, words=words))


def random_inputs(match, chance):
    """Random moves, timeouts and outages to the end. The caller applies each."""
    now = 0
    while not match.outcome:
        steps = match.progress.steps
        assert steps < MOST_STEPS, "the game does not end"
        assert match.progress.timers, "the game waits with no clock"
        prompted = [seat for seat in match.seats if match.prompt(seat)]
        timer = match.next_timer
        if match.awaits_delivery:
            yield Delivered(now)
        elif chance.happens(0.01):
            now += 30
            yield Resumed(now, stopped=now - 30)
        elif prompted and steps < MOVES_BEFORE_EVERYONE_GOES_QUIET and chance.happens(0.93):
            seat = chance.choice(prompted)
            yield Played(now, seat, at_random(match.observation(seat), chance))
        else:
            now = max(now, timer.due)
            yield Expired(now, timer.clock.name)


def viewers(match):
    return [None, *match.state.rooms(), *match.seats]


def screen_of(match, viewer, draft=None):
    scene = match.scene(viewer, LONG_NAMES[: len(match.seats)], draft)
    screens = match.game.screens
    return screens.panel(scene) if isinstance(viewer, int) else screens.board(scene)


def pages(match, viewer):
    """Each screen that one or two presses lead to, with its draft."""
    found = {None: screen_of(match, viewer)}
    queue = deque([(None, 0)] if isinstance(viewer, int) else [])
    while queue:
        draft, presses = queue.popleft()
        for choice in choices_of(found[draft]):
            drafts = isinstance(choice, Choice) and choice.draft and choice.enabled
            if drafts and presses < 2 and choice.action not in found:
                found[choice.action] = screen_of(match, viewer, choice.action)
                queue.append((choice.action, presses + 1))
    return found


def choices_of(screen):
    for control in screen.controls:
        yield from control.choices if isinstance(control, Buttons | Select) else [control]


def knowledge(match, viewer):
    """Everything that reaches a viewer, or is decided from the public side of the match."""
    scene = match.scene(viewer, LONG_NAMES[: len(match.seats)])
    prompt = scene.prompt
    announced = [seat for seat in match.awaited() if not match.prompt(seat).secret]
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
    )


def reshuffled(match, viewer, chance):
    twin = match.copy()
    kit(match.game).reshuffle(twin.state, viewer, chance)
    return twin.copy()


def check_secrets(match, given, viewer, chance):
    """In a world that differs only in what the viewer cannot know, they see the same, now and
    after the next input, unless the rules have just revealed something to them."""
    ours, twin = match.copy(), reshuffled(match, viewer, chance)
    assert knowledge(twin, viewer) == knowledge(ours, viewer), "a secret shows"
    if isinstance(given, Played) and given.seat == viewer:
        twin.check(given.seat, given.move)
    try:
        twin.apply(given)
    except Refusal:
        return
    ours.apply(given)
    news = [*ours.history[len(match.history) :], *twin.history[len(match.history) :]]
    reveals = kit(match.game).reveals
    revealed = any(entry.reaches(viewer) and reveals(entry.event, viewer) for entry in news)
    if not (revealed or ours.outcome or twin.outcome):
        assert knowledge(twin, viewer) == knowledge(ours, viewer), "an input gives a secret away"


def check_computers(match, seat, chance):
    """Computer players move legally, and the same in a world they cannot tell from this one."""
    twin = reshuffled(match, seat, chance)
    for player in match.game.computers.values():
        move = player(match.observation(seat), Chance("thought"))
        assert player(twin.observation(seat), Chance("thought")) == move, "a secret is used"
        if move is not None:
            match.check(seat, move)


def check_gate(match, seat, once_legal, chance):
    prompt = match.prompt(seat)
    offered = list(prompt.moves) if prompt else []
    assert prompt is None or offered or prompt.unlisted, "a prompt with no moves"
    assert len(set(offered)) == len(offered), "a move is listed twice"
    samples = [family.sample(chance) for family in prompt.unlisted] if prompt else []
    for move in [*chance.sample(offered, 4), *samples]:
        match.copy().play(seat, move)
    before = saving.snapshot(match), len(match.history)
    for move in chance.sample(once_legal, 12):
        if move not in offered and not (prompt and prompt.unlisted_of(type(move))):
            with pytest.raises(Refusal, match=r"^\S.*[.?!]$"):
                match.play(seat, move)
    assert (saving.snapshot(match), len(match.history)) == before


def check_screens(match, viewer):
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
        match.check(viewer, move)
    if match.game.steady:
        # It is played on the board, so that the panels need no edits while the clock runs.
        direct |= {choice.action for choice in choices_of(screen_of(match, None)) if choice.enabled}
    if prompt := match.prompt(viewer):
        for move in prompt.moves:
            assert move in direct or type(move) in filled_in, f"no control makes {move}"
        assert {family.kind for family in prompt.unlisted} <= filled_in | set(map(type, direct))


def check_wording(match):
    names, screens = LONG_NAMES[: len(match.seats)], match.game.screens
    story = match.story(names)
    for entry in match.history:
        assert not (entry.event.loud and entry.fades_at is not None), "a lasting message fades"
        words = screens.narrate(entry.event, story)
        if entry.event.loud and not isinstance(entry.audience, tuple):
            assert words and len(words) <= 1900, entry
    assert 0 < len(screens.result(match.scene(None, names))) <= 1900
    chapters = screens.recap(story)
    assert chapters and all(len(line) <= 1900 for chapter in chapters for line in chapter.lines)
    assert all(honour.seats and honour.reason for honour in screens.honours(story))


def reloaded(match):
    setup, history = json.encode(match.setup), json.encode(match.history)
    return saving.restore(match.game, setup, saving.snapshot(match), [history])


def check_game(game, players, chosen, seed, closer_looks=25):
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
        kit(game).conserved(match.state)
        if number in watched:
            match = reloaded(match)
            actor = given.seat if isinstance(given, Played) else chance.choice(match.seats)
            for viewer in {None, actor, chance.choice(viewers(match))}:
                check_secrets(match, given, viewer, Chance(seed, number))
                check_screens(match, viewer)
            for seat in (actor, chance.choice(match.seats)):
                check_gate(match, seat, once_legal, chance)
            if match.prompt(actor):
                check_computers(match, actor, chance)
        match.apply(given)

    assert (match.state, match.progress) == (rehearsal.state, rehearsal.progress), "replay differs"
    assert match.history == rehearsal.history
    assert set(match.outcome.winners) <= set(match.seats)
    kit(game).conserved(match.state)
    for viewer in (None, chance.choice(match.seats)):
        check_screens(match, viewer)
    check_wording(match)
