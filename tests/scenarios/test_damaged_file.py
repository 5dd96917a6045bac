"""The database file itself is damaged."""

import pytest

from bot.settings import SetupError
from bot.store import files
from bot.store.database import Database

PAGE = 4096
DAMAGE = {
    "first page zeroed": lambda whole: bytes(PAGE) + whole[PAGE:],
    "a page of tables zeroed": lambda whole: whole[:PAGE] + bytes(PAGE) + whole[2 * PAGE :],
    "last page zeroed": lambda whole: whole[:-PAGE] + bytes(PAGE),
    "cut short": lambda whole: whole[: len(whole) // 2],
}


@pytest.mark.parametrize("damage", DAMAGE)
async def test_it_gets_one_sentence_that_names_the_backup_and_is_left_alone(tmp_path, damage):
    path = tmp_path / "games.db"
    database = Database(path)
    await database.open()
    await database.close()
    path.write_bytes(broken := DAMAGE[damage](path.read_bytes()))

    sentence = r"^\S+games.db is damaged [^\n]*`gamenight backup` made\.$"
    with pytest.raises(SetupError, match=sentence):
        await Database(path).open()
    with pytest.raises(SetupError, match=sentence):
        files.examine(path)
    assert path.read_bytes() == broken
