import pytest

from tests.club import open_club


@pytest.fixture
async def club(tmp_path):
    async with open_club(tmp_path / "ddz.db") as opened:
        yield opened


@pytest.fixture(autouse=True)
def _virtual_time(request):
    """simcord's plugin gives a test the virtual clocks if it finds an Env among its fixtures."""
    if "club" in request.fixturenames:
        request.node.funcargs["_env"] = request.getfixturevalue("club").env
