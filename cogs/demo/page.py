"""simcord's preview page, made fit for a game that moves by itself.

The page is built for inspecting a still scene, and has no public hooks for what is changed here.
That is why pyproject.toml holds simcord to one minor version.
"""

import asyncio
from collections.abc import Mapping
from importlib.resources import files
from typing import Any, get_args

from aiohttp import web
from simcord import ChannelHandle, Env, MemberActor
from simcord.preview import Preview
from simcord.preview._pages import _Page
from simcord.preview._server import PreviewServer

from rendering.scene import Format

_PICTURES = {f"image/{kind}" for kind in get_args(Format)}
_ADDITIONS = {"/preview.css": "page.css", "/app.js": "page.js"}


class _Server(PreviewServer):
    async def _static(self, request: web.Request) -> web.Response:
        response: web.Response = await super()._static(request)
        if name := _ADDITIONS.get(request.path):
            added = (files(__package__) / name).read_text(encoding="utf-8")
            response.text = f"{response.text}\n{added}"
        elif request.path == "/" and response.text:
            response.text = response.text.replace("SimCord Preview", "Dou Dizhu 斗地主")
        return response


class Page(Preview):
    def __init__(
        self, env: Env, channel: ChannelHandle, visitor: MemberActor, locale: str, port: int
    ) -> None:
        super().__init__(
            env,
            channel,
            (visitor,),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale=locale,
            timezone="UTC",
            presentation_time=None,
            assets=None,
            port=port,
        )
        self._server = _Server(self, port)
        # simcord refuses two things at once, so clicks and the passing of time take turns.
        self.turn = asyncio.Lock()
        self._controls: dict[tuple[str, str], tuple[str, int]] = {}

    @property
    def is_open(self) -> bool:
        """Whether a browser has the page."""
        return any(page is not self._python for page in self._pages.values())

    def _initial_target(self, viewer: Any, channel_id: int) -> None:
        """With no message to focus on, the page keeps to the bottom as a chat does."""

    async def _prepare_asset(
        self, context_id: str | None, asset_id: str, **how: Any
    ) -> tuple[str, bytes, str]:
        """The bot's pictures as they are: simcord would convert each, in another process."""
        _, record, body = self._authorized_asset(context_id, asset_id)
        if record.contentType in _PICTURES:
            return record.contentType, body, record.filename
        return await super()._prepare_asset(context_id, asset_id, **how)

    def _publish(self, page: _Page, **reason: Any) -> None:
        super()._publish(page, **reason)
        for message in self.env.backend.messages.get(self.channel.id, {}).values():
            key, controls = (page.id, str(message.id)), repr(message.components)
            if key not in self._controls or self._controls[key][0] != controls:
                self._controls[key] = (controls, page.revision)

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        """As in Discord, a click is stale only if its own message's controls have changed."""
        async with self.turn:
            page = self._get_page(context_id)
            if isinstance(body, Mapping) and isinstance(
                seen := body.get("published_revision"), int
            ):
                _, since = self._controls.get((page.id, str(body.get("target_id"))), ("", 0))
                if seen >= since:
                    body = {**body, "published_revision": page.revision}
            return await super()._action(context_id, body)
