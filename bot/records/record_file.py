"""Game records from a file, however it was saved: one or many, in lines or arrays."""

import json
import re
from collections.abc import Iterator
from typing import Any, BinaryIO

MOST_FILE_BYTES = 100_000_000
MOST_RECORD_CHARACTERS = 100_000

# Joining files leaves byte order marks inside, and on Windows an end-of-file mark behind.
# Copying from a chat message brings its code fence along.
_BLANK = re.compile(r"(?:[\s\ufeff\x1a]+|```[a-z]*)*+")


class BrokenFile(ValueError):
    def __init__(self, line: int, reason: str) -> None:
        super().__init__(f"line {line}: {reason}")


class _RepeatedKey(Exception):
    pass


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    value: dict[str, Any] = {}
    for key, item in pairs:
        if key in value:
            raise _RepeatedKey(key)
        value[key] = item
    return value


def _number(text: str) -> int | float:
    """Some programs write 3000 back as 3000.0."""
    whole, _, fraction = text.partition(".")
    return int(whole) if set(fraction) == {"0"} else float(text)


_DECODER = json.JSONDecoder(object_pairs_hook=_object, parse_float=_number)


class _Cursor:
    """A place in the text, always at something other than blank space."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.at = 0
        self.line = 1
        self._advance(0)

    def _advance(self, characters: int) -> None:
        blank = _BLANK.match(self.text, self.at + characters)
        assert blank
        self.line += self.text.count("\n", self.at, blank.end())
        self.at = blank.end()

    @property
    def ended(self) -> bool:
        return self.at == len(self.text)

    def skip(self, mark: str) -> bool:
        found = self.text.startswith(mark, self.at)
        if found:
            self._advance(len(mark))
        return found

    def record(self) -> tuple[int, Any]:
        line = self.line
        try:
            value, length = _DECODER.raw_decode(
                self.text[self.at : self.at + MOST_RECORD_CHARACTERS]
            )
        except json.JSONDecodeError as error:
            raise BrokenFile(line, self._explain(error)) from None
        except _RepeatedKey as error:
            raise BrokenFile(line, f"{json.dumps(error.args[0][:40])} is given twice") from None
        except RecursionError:
            raise BrokenFile(line, "the record is nested too deeply") from None
        except ValueError:
            raise BrokenFile(line, "a number has too many digits") from None
        self._advance(length)
        return line, value

    def _explain(self, error: json.JSONDecodeError) -> str:
        left = error.doc[error.pos :]
        unterminated = error.msg.startswith("Unterminated")
        # The limit may fall inside a word or an escape, the longest of which has 12 characters.
        if self.at + len(error.doc) < len(self.text) and (unterminated or len(left) <= 12):
            return f"the record is too large: over {MOST_RECORD_CHARACTERS:,} characters"
        if unterminated or not left.strip():
            return "the file ends in the middle of this record"
        place = self.at + error.pos
        column = place - self.text.rfind("\n", 0, place)
        fault = error.msg.removesuffix(" at")
        return f"not JSON: {fault} at line {self.line + error.lineno - 1}, column {column}"


def _array(cursor: _Cursor) -> Iterator[tuple[int, Any]]:
    opened = cursor.line
    while not cursor.skip("]"):
        if cursor.ended:
            raise BrokenFile(opened, 'the list of records has no closing "]"')
        yield cursor.record()
        cursor.skip(",")


def _text(file: BinaryIO) -> str:
    data = file.read(MOST_FILE_BYTES + 1)
    if len(data) > MOST_FILE_BYTES:
        limit = f"the file is too large: over {MOST_FILE_BYTES:,} bytes by here. Split it"
        raise BrokenFile(data.count(b"\n") + 1, limit)
    # All that the rules read is ASCII, so a name saved in another encoding need not stop us.
    text = data.decode(json.detect_encoding(data), errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_records(file: BinaryIO) -> Iterator[tuple[int, Any]]:
    """Each JSON value with the line that it starts on. Raises BrokenFile on reaching a fault."""
    cursor = _Cursor(_text(file))
    empty = True
    while not cursor.ended:
        for found in _array(cursor) if cursor.skip("[") else [cursor.record()]:
            empty = False
            yield found
    if empty:
        raise BrokenFile(1, "there is no game record in the file")
