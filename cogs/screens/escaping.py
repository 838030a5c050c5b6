"""Makes other people's text safe to put in a message."""

import re
import unicodedata

_MARKUP = re.compile(r"[\\*_~|`<>#\[\]():.-]")
_JOINER = "\u200d"  # holds emoji together


def one_line(text: str) -> str:
    """Without line breaks, or marks that hide text or turn the rest of a line around."""
    kept = (c for c in text if c == _JOINER or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return " ".join("".join(kept).split())


def plain(text: str) -> str:
    """Shown as typed: no markdown, link, timestamp or mention."""
    return _MARKUP.sub(r"\\\g<0>", one_line(text)).replace("@", "@\u200b")
