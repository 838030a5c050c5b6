"""Buttons and menus as plain values. A control's id names its handler and its arguments."""

from typing import NamedTuple

import discord

_PREFIX = "ddz"


class Button(NamedTuple):
    label: str
    id: str
    style: discord.ButtonStyle = discord.ButtonStyle.secondary
    disabled: bool = False


class Option(NamedTuple):
    label: str
    value: str
    description: str | None = None


class Select(NamedTuple):
    placeholder: str
    id: str
    options: tuple[Option, ...]
    most: int = 1


Row = tuple[Button | Select, ...]
Rows = tuple[Row, ...]

MOST_OPTIONS = 25
GREY = discord.ButtonStyle.secondary
BLUE = discord.ButtonStyle.primary
GREEN = discord.ButtonStyle.success
RED = discord.ButtonStyle.danger


def control_id(name: str, *arguments: object) -> str:
    return ":".join((_PREFIX, name, *map(str, arguments)))


def read_control_id(custom_id: str) -> tuple[str, list[str]]:
    prefix, _, rest = custom_id.partition(":")
    name, *arguments = rest.split(":")
    return (name if prefix == _PREFIX else ""), arguments


def layout(rows: Rows) -> discord.ui.View:
    """A view that is only a layout. It is stopped, so discord.py neither keeps nor expires it."""
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(filter(None, rows)):
        for control in row:
            view.add_item(_item(control, number))
    view.stop()
    return view


def _item(control: Button | Select, row: int) -> discord.ui.Item[discord.ui.View]:
    if isinstance(control, Button):
        return discord.ui.Button(
            label=control.label[:80],
            custom_id=control.id,
            style=control.style,
            disabled=control.disabled,
            row=row,
        )
    return discord.ui.Select(
        placeholder=control.placeholder,
        custom_id=control.id,
        max_values=control.most,
        options=[
            discord.SelectOption(label=label[:100], value=value, description=description)
            for label, value, description in control.options
        ],
        row=row,
    )
