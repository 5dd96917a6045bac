import pytest

from tests.wire.evening import Evening


@pytest.fixture
async def evening(tmp_path):
    async with Evening.running(tmp_path) as evening:
        yield evening


@pytest.fixture
def report(request):
    """A soak's figures, which `make soak` prints at the end."""
    return lambda **figures: print(request.node.name, figures, flush=True)
