import pytest

from tools.compiling import sources


@pytest.fixture(params=sources(), ids="lang_{}".format)
def code(request):
    """Each language that has a catalogue. `-k lang_fr` tests one."""
    return request.param
