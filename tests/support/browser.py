"""Someone who plays the demo through its page, in headless Chromium at a phone's width."""

import asyncio
import random
import shutil
from contextlib import asynccontextmanager
from dataclasses import replace

from playwright.async_api import async_playwright

from cogs.locales.texts import words

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
_LOOPBACK_ONLY = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
_CLICK = 1456074443980800020
_PATIENCE_MS = 120_000
_OFFERED = """labels => {
    const message = [...document.querySelectorAll(".channel-message")].at(-1);
    const shown = [...message?.querySelectorAll("button:not([aria-disabled=true])") ?? []];
    return labels.find(label => shown.some(button => button.innerText.trim() === label));
}"""
_PICTURES_LOADED = "() => !document.querySelector('img[data-loading]')"


def seeded(seed):
    """For `Options.prepare`: the same deal at every run."""

    def prepare(bot):
        bot.tables.dependencies.dice = random.Random(seed)
        seeds = random.Random(seed)
        bot.tables.seeds = lambda: f"{seeds.getrandbits(256):064x}"
        open_table = bot.tables.open

        def with_the_same_clicks(opening):
            # Their ids go into the shuffle, and simcord's shift with every command that is added.
            players = [replace(player, join_id=_CLICK) for player in opening.players]
            return open_table(replace(opening, players=players))

        bot.tables.open = with_the_same_clicks

    return prepare


class Visitor:
    def __init__(self, page, language):
        self.page, self.words = page, words(language)
        self.last_message = page.locator(".channel-message").last
        self.answers, self.errors = [], []
        page.on("pageerror", lambda error: self.errors.append(error))

    async def offered(self, *keys):
        """Wait until the newest message has one of these controls; the first that it has."""
        labels = {self.words(key): key for key in keys}
        found = await self.page.wait_for_function(_OFFERED, arg=list(labels), polling=30)
        return labels[await found.json_value()]

    def control(self, key):
        label = self.page.get_by_text(self.words(key), exact=True)
        return self.last_message.locator("button").filter(has=label)

    async def act(self, target):
        async with self.page.expect_response("**/api/action") as answer:
            await target.click()
        self.answers.append(await (await answer.value).json())
        revision = self.answers[-1]["revision"]
        await self.page.wait_for_function(
            "n => simcordPreview.publishedRevision >= n && !simcordPreview.pendingAction",
            arg=revision,
            polling=30,
        )

    async def press(self, key):
        await self.offered(key)
        await self.act(self.control(key))

    async def choose_first_play(self):
        await self.control("menu-plays").click()
        await self.act(self.last_message.locator("[role=option]:visible").first)

    async def play(self, bids=("call", "no-rob", "no-double"), on_turn=None):
        """From Ready to the result, or until `on_turn` says stop; always the first play listed."""
        await self.press("button-ready")
        choices = ("menu-plays", "button-pass", *(f"button-{bid}" for bid in bids))
        while (key := await self.offered("button-rematch", *choices)) != "button-rematch":
            if on_turn and await on_turn(key):
                return
            await (self.choose_first_play() if key == "menu-plays" else self.press(key))

    async def download(self):
        """The file on the newest message, as the browser saves it."""
        async with self.page.expect_download() as download:
            await self.last_message.get_by_label("Download").first.click()
        return await asyncio.to_thread((await (await download.value).path()).read_bytes)

    async def pictures_loaded(self):
        await self.page.wait_for_function(_PICTURES_LOADED, polling=30)

    async def screenshot(self, path=None):
        await self.page.mouse.move(0, 0)
        await self.pictures_loaded()
        await self.page.evaluate("document.activeElement.blur(), document.fonts.ready")
        return await self.page.screenshot(path=path)


@asynccontextmanager
async def visit(host, width=390, height=844, scale=1):
    """Open a demo's page, with its clocks running."""
    async with async_playwright() as playwright, asyncio.TaskGroup() as group:
        clocks = group.create_task(host.keep_time())
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=_LOOPBACK_ONLY)
        try:
            size = {"width": width, "height": height}
            page = await browser.new_page(viewport=size, device_scale_factor=scale)
            page.set_default_timeout(_PATIENCE_MS)
            await page.goto(host.page.url)
            yield Visitor(page, host.options.language)
        finally:
            clocks.cancel()
            await browser.close()
