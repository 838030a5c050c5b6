import pytest_asyncio

from tests.loopback.venue import open_venue


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def venue():
    """One `ddz run` for all the tests of a file, since starting it takes seconds."""
    async with open_venue() as opened:
        yield opened
