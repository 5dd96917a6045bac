"""Plain strategies for Coup. Any habit may be `SMART`, which leaves that choice to `smart`."""

from dataclasses import replace

from msgspec import structs

from engine.computer import Level
from engine.games.coup import GAME
from engine.games.coup import pieces as p
from engine.games.coup.pieces import TERMS, Card, Deed, Stage
from engine.games.coup.reputations import KIND, Reputations
from tests.bench.counters.family import Family

SMART = "as smart does"
DOUBTS = ("never", "always", "half the time", "holding one", "if odd", "the first time", SMART)
BLUFFS = (0, 0.3, 1)
BLOCKS = ("honestly", "half the time", "always", SMART)
CLAIMS = ("tax", "steal", "assassinate", "swap", "duke_block", "steal_block", "contessa")
BLOCK_CLAIMS = {
    Deed.FOREIGN_AID: "duke_block",
    Deed.STEAL: "steal_block",
    Deed.ASSASSINATE: "contessa",
}
DUKE, ASSASSIN, CAPTAIN, AMBASSADOR, CONTESSA = p.Edition().cards


def play(habits, seen, chance):
    view = seen.view
    if view.stage is Stage.ACTION:
        moves = actions(habits, seen, chance)
    elif view.stage in p.WINDOWS:
        moves = answers(habits, seen, chance)
    else:
        moves = cards(habits, seen)
    if len(moves) == 1:
        return moves[0]
    left = replace(seen, prompt=structs.replace(seen.prompt, moves=moves))
    return GAME.computers[Level.SMART](left, chance)


def actions(habits, seen, chance):
    view, me = seen.view, seen.seat
    if habits.prefers == SMART:
        return seen.prompt.moves
    rivals = [seat for seat in view.remaining if seat != me]
    rival = max(rivals, key=lambda seat: (view.influence[seat], view.coins[seat]))
    offered = {act.deed: act for act in seen.prompt.moves if act.target in (None, rival)}
    if Deed.COUP in offered and (view.coins[me] >= habits.coups_at or view.influence[rival] == 1):
        return [offered[Deed.COUP]]
    claims = Reputations(len(view.coins), seen.events).of[rival].claims

    def suits(deed):
        terms = TERMS[deed]
        if habits.avoids_blocks and any(claims[KIND[card]] for card in terms.blocked_by):
            return False
        if deed is Deed.STEAL and view.coins[rival] < habits.steals_from:
            return False
        if deed is Deed.SWAP and set(view.hand) & set(habits.content_with):
            return False
        if deed is Deed.FOREIGN_AID:
            return habits.takes_aid
        may_bluff = view.unseen(terms.claims) and len(view.hand) in habits.bluffs_with
        bluffs = may_bluff and chance.happens(getattr(habits, f"bluffs_{deed.value}"))
        return terms.claims in view.hand or bluffs

    deeds = map(Deed, [*habits.prefers.split(), "swap", "foreign_aid"])
    deed = next((deed for deed in deeds if deed in offered and suits(deed)), Deed.INCOME)
    return [offered[deed]]


def answers(habits, seen, chance):
    view, blocks = seen.view, seen.prompt.of(p.Block)
    aimed_at_me = view.act.target in (None, seen.seat)
    honest = [block for block in blocks if block.card in view.hand and aimed_at_me]
    doubt = view.claim and doubts(habits, seen, chance)
    if doubt is True and not (honest and habits.blocks_before_doubting):
        return [p.Challenge()]
    moves = [p.Challenge()] if doubt == SMART else []
    if not (blocks and aimed_at_me):
        return [*moves, p.Allow()]
    habit = getattr(habits, f"claims_{BLOCK_CLAIMS[view.act.deed]}")
    if habit == SMART:
        return [*moves, *blocks, p.Allow()]
    if honest:
        return [*moves, honest[0]]
    if view.act.deed is Deed.ASSASSINATE and len(view.hand) == 1:
        return [p.Challenge()] if view.claim and habits.last_card == "challenges" else blocks
    if habit == "always" or (habit == "half the time" and chance.happens(0.5)):
        return [*moves, max(blocks, key=lambda block: view.unseen(block.card))]
    return [*moves, p.Allow()]


def doubts(habits, seen, chance):
    """Whether to challenge the open claim, or `SMART`."""
    view, (claimant, card), deed = seen.view, seen.view.claim, seen.view.act.deed
    blocked = view.stage is Stage.BLOCKED
    habit = getattr(habits, f"doubts_{BLOCK_CLAIMS[deed] if blocked else deed.value}")
    if view.unseen(card) <= habits.doubts_when_unseen:
        return True
    if habit == SMART:
        return SMART
    coins = view.coins[claimant] + (0 if blocked else TERMS[deed].coins)
    if habits.doubts_when_doomed and len(view.hand) == 1 and coins >= TERMS[Deed.COUP].cost:
        return True
    if len(view.hand) not in habits.doubts_with:
        return False
    past, kind = Reputations(len(view.coins), seen.events).of[claimant], KIND[card]
    too_many = sum(map(bool, past.claims)) > view.influence[claimant]
    passed_over = past.unblocked[kind] or (card is Card.DUKE and past.plain_turns)
    return {
        "never": False,
        "always": True,
        "half the time": chance.happens(0.5),
        "holding one": card in view.hand,
        "if odd": bool(too_many or passed_over or past.caught[kind]),
        "the first time": past.claims[kind] == 1,
    }[habit]


def cards(habits, seen):
    if habits.keeps == SMART:
        return seen.prompt.moves
    best_first = [Card[name.upper()] for name in habits.keeps.split()]
    if seen.view.act == p.Act(Deed.ASSASSINATE, seen.seat) and seen.view.challenger == seen.seat:
        best_first.insert(0, CONTESSA)
    if losses := seen.prompt.of(p.Lose):
        return [max(losses, key=lambda lose: best_first.index(lose.card))]

    def rank(keep):
        return -len(set(keep.cards)), sorted(map(best_first.index, keep.cards))

    return [min(seen.prompt.moves, key=rank)]


def doubting(habit):
    return {f"doubts_{claim}": habit for claim in CLAIMS}


def blocking(habit):
    return {f"claims_{claim}": habit for claim in BLOCK_CLAIMS.values()}


LIKE_SMART = {"prefers": SMART, "keeps": SMART} | doubting(SMART) | blocking(SMART)
DUKE_ALWAYS = {"prefers": "tax", "bluffs_tax": 1}

FAMILY = Family(
    GAME,
    players=2,
    play=play,
    habits={
        "prefers": (
            "assassinate tax steal",
            "assassinate steal tax",
            "steal assassinate tax",
            "tax assassinate steal",
            "steal tax",
            "tax",
            SMART,
        ),
        "coups_at": (7, 10),
        "steals_from": (2, 1, 4),
        "takes_aid": (True, False),
        "avoids_blocks": (True, False),
        "content_with": ((DUKE, CAPTAIN, ASSASSIN), (DUKE, CAPTAIN), tuple(Card)),
        **{f"bluffs_{claim}": BLUFFS for claim in CLAIMS[:4]},
        "bluffs_with": ((1, 2), (2,), (1,)),
        **dict.fromkeys(blocking(None), BLOCKS),
        "blocks_before_doubting": (True, False),
        "last_card": ("blocks", "challenges"),
        **dict.fromkeys(doubting(None), DOUBTS),
        "doubts_with": ((1, 2), (2,), (1,)),
        "doubts_when_unseen": (0, 1),
        "doubts_when_doomed": (True, False),
        "keeps": (
            "duke captain assassin contessa ambassador",
            "captain duke assassin ambassador contessa",
            "assassin duke captain contessa ambassador",
            "captain assassin duke contessa ambassador",
            SMART,
        ),
    },
    starts=[
        {},  # Never lies, and challenges only when sure or doomed.
        doubting("if odd"),
        {"doubts_contessa": "always"},
        DUKE_ALWAYS | blocking("always"),
        LIKE_SMART | doubting("always"),
        LIKE_SMART | doubting("never"),
        LIKE_SMART | DUKE_ALWAYS | blocking("always"),
        LIKE_SMART | {"doubts_contessa": "always"},
    ],
    search_games=20_000,
    fresh_games=4000,
)
