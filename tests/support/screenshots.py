"""`make picture`: play the demo in Chromium, and keep docs/game.webp and docs/example-game.json."""

import asyncio
import io
import itertools
import sys

from PIL import Image, ImageDraw

from bot.ai import player
from cogs.demo.host import Options, open_demo
from tests.support import ROOT
from tests.support.browser import CHROMIUM, seeded, visit

DOCS = ROOT / "docs"
SEED = 245  # long plays, and a lead that changes hands
SCALE, GAP, CORNER = 2, 24, 28
GUTTER, MARGIN = 56, 16  # of the page, in its own pixels


async def panel(visitor):
    """The newest message, from its first picture down."""
    screen = Image.open(io.BytesIO(await visitor.screenshot()))
    first = await visitor.last_message.locator(".embed-card").first.bounding_box()
    last = await visitor.last_message.locator(".message-components").bounding_box()
    box = (GUTTER, first["y"], screen.width / SCALE, last["y"] + last["height"])
    return screen.crop([round(edge * SCALE) for edge in box])


async def play(language, turn, to_the_end):
    """The panel at one turn to play; and if the game goes on, its review and its record."""
    options = Options(language, speed=20, prepare=seeded(SEED))
    async with open_demo(options) as host, visit(host, scale=SCALE) as visitor:
        turns, kept = itertools.count(1), []

        async def on_turn(key):
            if key == "menu-plays" and next(turns) == turn:
                kept.append(await panel(visitor))
            return kept and not to_the_end

        await visitor.play(on_turn=on_turn)
        if to_the_end:
            await visitor.press("button-review")
            await visitor.press(await visitor.offered("review-button-marked", "review-button-next"))
            kept.append(await panel(visitor))
            await visitor.press("review-download")
            kept.append(await visitor.download())
        return kept


def side_by_side(panels):
    width = panels[0].width
    height = max(panel.height for panel in panels) + 2 * MARGIN * SCALE
    outline = Image.new("L", (4 * width, 4 * height))
    ImageDraw.Draw(outline).rounded_rectangle((0, 0, *outline.size), 4 * CORNER, 255)
    sheet = Image.new("RGBA", (len(panels) * (width + GAP) - GAP, height))
    for number, shown in enumerate(panels):
        phone = Image.new("RGB", (width, height), shown.getpixel((0, 0)))
        phone.paste(shown, (0, MARGIN * SCALE))
        phone.putalpha(outline.reduce(4))
        sheet.paste(phone, (number * (width + GAP), 0))
    return sheet


def main():
    if not CHROMIUM:
        sys.exit("This needs Chromium on PATH. On Debian: apt install chromium")
    player.warm_up()
    english, review, record = asyncio.run(play("en", 2, to_the_end=True))
    (chinese,) = asyncio.run(play("zh-CN", 3, to_the_end=False))
    sheet = side_by_side([english, chinese, review])
    sheet.save(DOCS / "game.webp", quality=75, method=6)
    (DOCS / "example-game.json").write_bytes(record)
    print("Wrote docs/game.webp and docs/example-game.json")


if __name__ == "__main__":
    main()
