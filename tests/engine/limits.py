"""The share of Discord's limits that a game's own screen may use."""

from math import ceil

from msgspec import json
from msgspec.structs import astuple

from engine.screen import Buttons, Cards, Checklist, Form, Select

LONG_NAMES = [f"{seat:02}".ljust(32, "W") for seat in range(30)]


def assert_fits(match, viewer, draft, screen):
    assert len(screen.title) + sum(len(str(block)) + 2 for block in screen.blocks) <= 3000
    components = 2 * sum(isinstance(block, Cards) for block in screen.blocks)
    for control in screen.controls:
        if isinstance(control, Checklist):
            components += 2
            assert 0 <= control.least <= control.most <= len(control.picks) <= 25
            continue
        count = len(control.choices)
        components += (
            count + ceil(count / 5) if isinstance(control, Buttons) else 2 * ceil(count / 25)
        )
        for choice in control.choices:
            assert 0 < len(choice.label) <= (100 if isinstance(control, Select) else 80)
            if choice.action:
                assert len(json.encode(astuple(choice.action))) <= 50
            if isinstance(choice, Form):
                assert 0 < len(choice.fields) <= 5
                assert all(len(f.label) <= 45 and len(f.picks) <= 25 for f in choice.fields)
    assert components <= 29
