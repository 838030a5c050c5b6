"""Which events may belong with another shard than the one that Discord sends them to."""

from typing import Any

from bot.gateway.sharing import Destination
from cogs.interactions.controls import read_control_id

# These act on the table where a person sits, wherever they are used. Each has whether it must.
_PERSONAL_COMMANDS = {"leave": True, "preferences": False}
_PERSONAL_CONTROLS = {"ask-erase": True, "erase": True, "export": False}
# These only read what is stored.
_LOOKING_BACK = {"review", "step", "seed", "record", "tournament-own", "tournament-deal"}
_IDS = range(2**22, 2**63)  # less is a page's number or the like


def destination(event: str, data: dict[str, Any]) -> Destination | None:
    """In a DM, a control's first argument is its table, tournament or server, if it has one."""
    in_dm = not data.get("guild_id")
    if event == "MESSAGE_CREATE":
        typed = in_dm and not data["author"].get("bot")
        return Destination(int(data["author"]["id"]), is_person=True) if typed else None
    asked = data.get("data", {})
    if "custom_id" in asked:
        name, arguments = read_control_id(asked["custom_id"])
        required = _PERSONAL_CONTROLS.get(name)
        if required is None:
            if in_dm and arguments and arguments[0].isdecimal() and int(arguments[0]) in _IDS:
                return Destination(int(arguments[0]), required=name not in _LOOKING_BACK)
            return None
    elif in_dm and asked.get("name") == "play":
        required = True
    elif (required := _PERSONAL_COMMANDS.get(asked.get("name"))) is None:
        return None
    user = data["user"] if in_dm else data["member"]["user"]
    return Destination(int(user["id"]), is_person=True, required=required)
