"""Pictures: a view in, image bytes out. Every function may be called from any thread."""

from rendering.scene import Words


def check_font() -> str:
    """The bundled font's name. Raises OSError if it cannot be loaded."""
    from rendering.text import font_name

    return font_name()


def warm_up(*languages: Words) -> None:
    """Draw the cards and the other slow art now, so that the first games do not wait for it."""
    from rendering.warming import draw_sprites

    for words in languages:
        draw_sprites(words)
