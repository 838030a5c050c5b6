"""The table top. It is all smooth shading, because grain would cost bytes on every move."""

from functools import lru_cache

from PIL import Image, ImageOps

from rendering.paint import BRASS, WIDTH, Pen, put

RAIL = 7


@lru_cache(maxsize=16)
def _felt(height: int) -> Image.Image:
    light = Image.radial_gradient("L").resize((WIDTH, height), Image.Resampling.BICUBIC)
    canvas = ImageOps.colorize(light, "#239a68", "#073a2b", "#126b49", midpoint=150)
    pen = Pen(WIDTH, height)
    pen.box((0, 0, WIDTH, height), 0, ("#7a4420", "#47230f"))
    for inset, colour in ((RAIL - 2, BRASS), (RAIL, "#00000058"), (RAIL + 2, "#00000000")):
        pen.box((inset, inset, WIDTH - inset, height - inset), 24 - inset, colour)
    put(canvas, pen.sprite(), 0, 0)
    return canvas


def felt(height: int) -> Image.Image:
    """A fresh canvas."""
    return _felt(height).copy()
