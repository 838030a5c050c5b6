import io

import aiohttp
import discord
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from discord.http import Route, handle_message_parameters

from bot.gateway.compat import LeanAdapter

PICTURES = [b"\r\n--\r\n\r\n" + bytes(range(256)), b"second\r\n"]


@pytest.mark.parametrize("name", ["ddz0.jpg", "牌 局.jpg"])
async def test_an_edit_reads_back_whole_by_another_parser_and_again_when_retried(monkeypatch, name):
    forms = []

    async def edit(request):
        forms.append(
            [(p.name, p.filename, await p.read()) async for p in await request.multipart()]
        )
        limited = len(forms) == 1
        return web.Response(
            status=429 if limited else 200,
            body=b'{"retry_after": 0}' if limited else b'{"id": "7"}',
            headers={"Content-Type": "application/json", "Via": "test"},
        )

    app = web.Application()
    app.router.add_patch("/webhooks/1/token/messages/@original", edit)
    files = [discord.File(io.BytesIO(data), name) for data in PICTURES]
    async with TestServer(app, host="127.0.0.1") as server, aiohttp.ClientSession() as session:
        monkeypatch.setattr(Route, "BASE", f"http://127.0.0.1:{server.port}")
        with handle_message_parameters("斗地主", attachments=files) as given:
            message = await LeanAdapter().edit_original_interaction_response(
                1, "token", session=session, multipart=given.multipart, files=given.files
            )

    assert message["id"] == "7"
    assert forms[0] == forms[1]
    (text_name, _, text), *uploads = forms[1]
    assert text_name == "payload_json" and discord.utils._from_json(text)["content"] == "斗地主"
    assert uploads == [(f"files[{n}]", name, data) for n, data in enumerate(PICTURES)]
