import re
from pathlib import Path

import bot
from engine.games import catalogue


def test_the_bot_names_no_game():
    names = [name for game in catalogue().values() for name in (game.key, game.title)]
    # A banana is also a picture that a card can carry.
    pattern = re.compile(rf"\b({'|'.join(n for n in names if n != 'banana')})\b")
    sources = list(Path(bot.__file__).parent.rglob("*.py"))
    assert sources
    assert [path for path in sources if pattern.search(path.read_text(encoding="utf-8"))] == []
