"""Computer spymasters and guessers, who go by the table of associations."""

from math import exp

from msgspec import Struct

from engine.chance import Chance
from engine.computer import Observation
from engine.games.codenames import pieces as p
from engine.games.codenames.pieces import Owner, Place
from engine.mechanics.associations import associations
from engine.mechanics.clues import is_fair
from engine.mechanics.typed import folded
from engine.moves import Move

SECONDS = 1.5
CLEAR = 2.3
"""The least strength at which a person is likely to see a link."""
DOUBT = 0.5
"""A guesser is taken to be e times as likely to pick a word whose link is this much stronger."""
COST_OF_ASSASSIN, COST_OF_RIVAL, COST_OF_BYSTANDER = 250, 0.4, 0.3
"""In words of its own."""
WORTH_A_GUESS, WORTH_AN_EXTRA_GUESS = 1.9, 3.2


class Skill(Struct, frozen=True):
    clues_tried: int
    """For each of its words."""
    most_meant: int
    blur: float
    """How far a guesser may misjudge a link, either way."""


def smart(seen: Observation[p.View], chance: Chance) -> Move | None:
    return _move(seen, Skill(clues_tried=96, most_meant=4, blur=0.4), chance)


def easy(seen: Observation[p.View], chance: Chance) -> Move | None:
    most_meant = 2 if chance.happens(0.5) else 1
    return _move(seen, Skill(clues_tried=20, most_meant=most_meant, blur=2), chance)


def hasty(seen: Observation[p.View], chance: Chance) -> Move | None:
    return _move(seen, Skill(clues_tried=10, most_meant=2, blur=0.4), chance)


def _move(seen: Observation[p.View], skill: Skill, chance: Chance) -> Move | None:
    view, knows = seen.view, associations().knows
    may_say = () if seen.minding else seen.prompt.also_legal
    if p.Shrug(at_clue=False) in may_say and not all(map(knows, view.words)):
        return p.Shrug(at_clue=False)
    if view.clue is None:
        return _clue(seen, skill)
    if p.Shrug() in may_say and not knows(view.clue.word):
        return p.Shrug()
    return _guess(seen, skill, chance)


# The spymaster


def _clue(seen: Observation[p.View], skill: Skill) -> Move:
    view, table = seen.view, associations()
    own = [place for place in view.showing if view.owners[place] is view.team]
    said = {folded(event.word) for event in seen.events if isinstance(event, p.Clued)}
    tried = {clue for at in own for clue in table.clues_for(view.words[at])[: skill.clues_tried]}
    showing = view.showing
    words = [folded(view.words[place]) for place in showing]
    weighed = [
        (
            *_weigh(view, dict(zip(showing, table.all_strengths(clue, words), strict=True)), skill),
            clue,
        )
        for clue in tried - said
    ]
    for _worth, meant, clue in sorted(weighed, reverse=True):
        if is_fair(clue, (view.words[place] for place in showing)):
            return p.Clue(clue, len(meant), meant)
    return p.Pass()


def _weigh(
    view: p.View, links: dict[Place, float], skill: Skill
) -> tuple[float, tuple[Place, ...]]:
    """What a clue can be expected to gain, and the words that it would mean."""
    pull = {at: exp(link / DOUBT) for at, link in links.items()}
    own = sorted((at for at in links if view.owners[at] is view.team), key=lambda at: -links[at])
    costs = {Owner.ASSASSIN: COST_OF_ASSASSIN, Owner.BYSTANDER: COST_OF_BYSTANDER, None: 0}
    others = [at for at in links if at not in own]
    wrong = sum(pull[at] for at in others)
    harm = sum(pull[at] * costs.get(view.owners[at], COST_OF_RIVAL) for at in others)
    gain, all_right, worths = 0.0, 1.0, []
    clear = sum(links[at] >= CLEAR for at in own)
    for number in range(min(skill.most_meant, max(1, clear))):
        right = sum(pull[at] for at in own[number:])
        gain += all_right * (right - harm) / (right + wrong)
        all_right *= right / (right + wrong)
        worths.append(gain)
    return max(worths), tuple(own[: worths.index(max(worths)) + 1])


# The guesser


def _guess(seen: Observation[p.View], skill: Skill, chance: Chance) -> Move | None:
    """Among people it only points, and leaves the decision to them."""
    view = seen.view
    among_people = any(seat in seen.people for seat in view.guessers)
    if (pointed := view.pointing.get(seen.seat)) is not None:
        return None if among_people else p.Guess(pointed)
    if not among_people and seen.seat != view.guessers[0]:
        return None
    place = _likeliest(seen, skill, chance)
    if place is None:
        return None if among_people else p.Pass()
    return p.Point(place)


def _likeliest(seen: Observation[p.View], skill: Skill, chance: Chance) -> Place | None:
    view = seen.view
    assert view.clue
    number = view.clue.number
    if number > 0 and view.guesses < number:
        clues, enough = [view.clue.word], WORTH_A_GUESS
    else:
        clues = [view.clue.word] * (number == p.ANY) + _unsolved(seen)
        enough = WORTH_AN_EXTRA_GUESS
    words = [folded(view.words[place]) for place in view.showing]
    links = [0.0] * len(words)
    for clue in clues:
        links = list(map(max, links, associations().strengths(clue, words)))
    if number == 0:
        # "None of ours": what it suggests is to be avoided.
        warned = associations().strengths(view.clue.word, words)
        links = [link - warning for link, warning in zip(links, warned, strict=True)]
    blurred = [link + chance.between(-skill.blur, skill.blur) for link in links]
    best = blurred.index(max(blurred))
    return view.showing[best] if not view.guesses or links[best] >= enough else None


def _unsolved(seen: Observation[p.View]) -> list[str]:
    """The team's earlier clues that meant more words than were found."""
    short: list[tuple[str, int]] = []
    for event in seen.events:
        if isinstance(event, p.Clued) and event.team is seen.view.team:
            short.append((event.word, event.number))
        elif isinstance(event, p.Guessed) and event.team is event.owner is seen.view.team:
            short[-1] = short[-1][0], short[-1][1] - 1
    return [clue for clue, missing in short[:-1] if missing > 0]
