"""The parts of discord.py that `compat` rests on. A new version that moves one fails by name."""

import ast
import inspect
import pkgutil
import re

import pytest

from bot.gateway import compat
from tests.support import ROOT

# Each with its parameters, where we call or override it.
DEFINED = {
    "discord:VoiceClient.warn_nacl": None,
    "discord:VoiceClient.warn_dave": None,
    "discord:Client.dispatch": "self event args kwargs",
    "discord:Client._schedule_event": "self coro event_name args kwargs",
    "discord:AutoShardedClient.launch_shards": "self",
    "discord:AutoShardedClient.launch_shard": "self gateway shard_id initial",
    "discord:InteractionResponse._response_type": None,
    "discord:ShardInfo._parent": None,
    "discord.gateway:DiscordWebSocket.DEFAULT_GATEWAY": None,
    "discord.gateway:DiscordWebSocket.send_heartbeat": "self data",
    "discord.gateway:DiscordWebSocket.close": "self code",
    "discord.gateway:KeepAliveHandler.beat": "self",
    "discord.app_commands:Command.get_translated_payload": "self tree translator",
    "discord.app_commands:Command.to_dict": "self tree",
    "discord.app_commands:AppCommand": "data state",
    "discord:Guild": "data state",
    "discord.http:HTTPClient.request": "self route files form kwargs",
    "discord.http:Route.BASE": None,
    "discord.http:HTTPClient.get_bot_gateway": "self",
    "discord.http:HTTPClient.get_from_cdn": "self url",
    "discord.http:HTTPClient.start_private_message": "self user_id",
    "discord.state:ConnectionState.parse_interaction_create": "self data",
    "discord.state:ConnectionState.parse_message_update": "self data",
    "discord.ui:View.to_components": "self",
    "discord.webhook.async_:async_context": None,
    "discord.webhook.async_:AsyncWebhookAdapter.request": (
        "self route session payload multipart proxy proxy_auth files reason auth_token params"
    ),
}
# What exists only on an instance or at run time, and the class whose source gives it.
WRITTEN = [
    ("discord:Client", "self._connection"),
    ("discord:Client", "self.http"),
    ("discord:Client", f"name=f'{compat.HANDLER_TASKS[0].removesuffix('on_')}"),
    ("discord.app_commands:CommandTree", f"name='{compat.HANDLER_TASKS[1]}'"),
    ("discord.gateway:DiscordWebSocket", "self._keep_alive"),
    ("discord.gateway:KeepAliveHandler", "self._last_recv: float = time.perf_counter()"),
    ("discord.http:HTTPClient", "self._global_over"),
    ("discord.shard:Shard", "self.ws"),
    ("discord.state:ConnectionState", "self.parsers"),
]
_INNER_MODULES = re.compile(r"discord\.(gateway|http|shard|state|webhook)")


@pytest.mark.parametrize("name", DEFINED)
def test_it_is_still_defined(name):
    found = pkgutil.resolve_name(name)
    assert DEFINED[name] is None or " ".join(inspect.signature(found).parameters) == DEFINED[name]


@pytest.mark.parametrize(("owner", "text"), WRITTEN)
def test_it_is_still_set(owner, text):
    assert text in inspect.getsource(pkgutil.resolve_name(owner))


def private_uses(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom) and _INNER_MODULES.match(node.module):
            yield node.module
        elif isinstance(node, ast.Attribute):
            own = ast.unparse(node.value) in ("self", "cls") and node.attr != "_connection"
            if node.attr == "http" or (re.match("_[a-z]", node.attr) and not own):
                yield node.attr


def test_no_other_file_that_speaks_discord_touches_a_private_part():
    files = [path for top in ("bot", "cogs") for path in (ROOT / top).rglob("*.py")]
    found = {
        path.relative_to(ROOT).as_posix()
        for path in files
        if re.search(r"^(from|import) (discord|bot\.client)", path.read_text("utf-8"), re.M)
        and set(private_uses(path)) - {"_replace"}  # a tuple's
    }
    assert found == {"bot/gateway/compat.py"}
