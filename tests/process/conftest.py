import asyncio

import pytest_asyncio

from tests.loopback.venue import open_venue


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def venue(request):
    """One `ddz run` for a whole file, with the tests marked `alongside` already under way."""
    async with open_venue() as venue:
        for item in request.session.items:
            scene = getattr(getattr(item, "function", None), "scene", None)
            if scene and item.module is request.module:
                parameters = item.callspec.params if hasattr(item, "callspec") else {}
                running = asyncio.create_task(scene(venue, **parameters))
                venue.scenes[scene, frozenset(parameters.items())] = running
        yield venue
        for running in venue.scenes.values():
            running.cancel()
        await venue.assert_books_agree()
        venue.server.assert_clean(*getattr(request.module, "PROVOKED", ()))
