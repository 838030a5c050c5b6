import json
from contextlib import asynccontextmanager

import aiohttp
import pytest

from bot.ai import player
from bot.rules.record import verdict
from bot.tables.view import Stage
from cogs.demo.host import Options, open_demo
from tests.support.browser import CHROMIUM, seeded, visit


@pytest.mark.skipif(not CHROMIUM, reason="needs Chromium on PATH (Debian: apt install chromium)")
async def test_a_newcomer_plays_a_whole_game_then_review_and_rematch(caplog, monkeypatch):
    monkeypatch.setattr(player, "_brain", None)  # the same game, whichever tests ran before
    options = Options(speed=100, prepare=seeded(43))
    async with open_demo(options) as host, visit(host) as visitor:
        page, (table,) = visitor.page, host.bot.tables.registry.live()
        turns = []

        async def check_the_panel(key):
            turns.append(key)
            if len(turns) == 1:
                await visitor.pictures_loaded()
                assert "Your hand:" in await visitor.last_message.inner_text()
                for part in (visitor.control(key), visitor.last_message.locator("img").last):
                    box = await part.bounding_box()
                    assert box["y"] > 0 and box["y"] + box["height"] < 844

        await visitor.play(on_turn=check_the_panel)
        assert "menu-plays" in turns
        assert table.state.stage is Stage.OVER and not table.state.players[0].timeouts

        await visitor.press("button-review")
        await visitor.press("review-button-next")
        assert "Move 1 of" in await visitor.last_message.inner_text()
        await visitor.press("review-download")
        record = json.loads(await visitor.download())
        assert verdict(record)["changes"] == [seat.change for seat in table.state.receipt.seats]

        await visitor.last_message.get_by_text("Only you can see this").click()
        await visitor.last_message.wait_for(state="hidden")
        await visitor.act(page.get_by_role("button", name="Rematch").last)
        await visitor.press("button-ready")
        assert host.bot.tables.registry.live()[0].state.stage is Stage.PLAYING
        assert host.page._media_worker is None, "A picture was converted in another process."
    assert {answer["settlement"] for answer in visitor.answers} == {"settled"}
    assert not visitor.errors
    assert not [record for record in caplog.records if record.levelname == "ERROR"]


@asynccontextmanager
async def tab(host):
    """A way to click as the page's script does, always from the first state that it was sent."""
    origin, key = host.page.url.split("/#")
    async with aiohttp.ClientSession(origin, headers={"X-Simcord-Capability": key}) as session:
        state = await (await session.post("/api/pages", json={})).json()
        panel, sent = state["timeline"][-1], []

        async def click_first_button():
            sent.append(str(len(sent) + 1))
            click = {
                "protocol_version": 3,
                "sequence": len(sent),
                "request_id": sent[-1],
                "generation": state["context"]["generation"],
                "bot_generation": state["botGeneration"],
                "published_revision": state["publishedRevision"],
                "kind": "click",
                "target_id": panel,
                "control_key": f"message:{panel}:component:0.components.0",
            }
            context = {"X-Simcord-Context": state["context"]["id"]}
            return await (await session.post("/api/action", json=click, headers=context)).json()

        yield click_first_button


async def test_a_click_is_stale_only_if_its_own_controls_have_changed(fake_clock):
    async with open_demo(Options()) as host:
        assert not host.page.is_open
        async with tab(host) as click_first_button:
            assert host.page.is_open
            await host.visitor.slash(host.channel, "help")
            await host.page.refresh()
            assert (await click_first_button())["settlement"] == "settled"
            (table,) = host.bot.tables.registry.live()
            assert table.state.stage is Stage.PLAYING

            # Where Ready was, there is now Go face up.
            refused = await click_first_button()
            assert [found["code"] for found in refused["diagnostics"]] == ["stale-revision"]
            assert not table.state.game.reveals
