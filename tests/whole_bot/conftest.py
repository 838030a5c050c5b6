import asyncio

import pytest_asyncio

from tests.support.loopback.deployment import open_deployment


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def deployment(request):
    """One `ddz run` for a whole file, with the tests marked `alongside` already under way."""
    async with open_deployment() as deployment:
        for item in request.session.items:
            scene = getattr(getattr(item, "function", None), "scene", None)
            if scene and item.module is request.module:
                parameters = item.callspec.params if hasattr(item, "callspec") else {}
                running = asyncio.create_task(scene(deployment, **parameters))
                deployment.scenes[scene, frozenset(parameters.items())] = running
        yield deployment
        for running in deployment.scenes.values():
            running.cancel()
        await deployment.assert_books_agree()
        deployment.server.assert_clean(*getattr(request.module, "PROVOKED", ()))
