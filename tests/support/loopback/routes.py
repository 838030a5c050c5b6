"""The routes that take the bot's token."""

from collections import OrderedDict

from tests.support.loopback import messages
from tests.support.loopback.limits import ApiError
from tests.support.loopback.model import THREAD
from tests.support.loopback.validate import check_commands, sized

NONCE_SECONDS = 180


class BotRoutes:
    def __init__(self, server):
        self.server = server
        self.nonces = OrderedDict()

    def login(self, call):
        return self.server.bot.payload()

    def application(self, call):
        return {
            "id": str(self.server.bot.id),
            "name": self.server.bot.name,
            "description": "",
            "icon": None,
            "bot_public": True,
            "bot_require_code_grant": False,
            "owner": self.server.owner.payload(),
            "verify_key": "",
            "flags": 0,
        }

    def gateway(self, call):
        server = self.server
        left = max(0, 1000 - server.counters.identifies)
        limit = {"total": 1000, "remaining": left, "reset_after": 86_400_000, "max_concurrency": 1}
        return {
            "url": server.gateway_url,
            "shards": server.shard_count,
            "session_start_limit": limit,
        }

    def commands(self, call):
        return list(self.server.commands.values())

    def sync(self, call):
        server, old = self.server, self.server.commands
        if server.strict.payloads:
            check_commands(call.data)
        server.commands = {}
        for command in call.data:
            name = command["name"]
            number = old[name]["id"] if name in old else str(server.new_id())
            ids = {"id": number, "application_id": str(server.bot.id)}
            server.commands[name] = {"description": "", **command, **ids}
        server.changed()
        return self.commands(call)

    def known_user(self, number):
        user = self.server.users.get(int(number))
        if user is None:
            raise ApiError(404, 10013, "Unknown User")
        return user

    def user(self, call):
        return self.known_user(call.path["user"]).payload()

    def open_dm(self, call):
        return self.known_user(call.data["recipient_id"]).dm.payload()

    def allowed(self, call, *needs):
        channel = call.channel
        messages.check_reachable(channel)
        if self.server.strict.permissions:
            granted = channel.permissions
            if not granted.view_channel:
                raise ApiError(403, 50001, "Missing Access", violation="permission")
            needs += ("attach_files",) * bool(call.files)
            needs += ("embed_links",) * bool(call.data.get("embeds"))
            needs += ("read_message_history",) * bool(call.data.get("message_reference"))
            if missing := [need for need in needs if not getattr(granted, need)]:
                raise ApiError(403, 50013, f"Missing Permissions {missing}", violation="permission")
        return channel

    def channel(self, call):
        return self.allowed(call).payload()

    def typing(self, call):
        self.allowed(call)

    def create_thread(self, call):
        parent = self.allowed(call, "create_public_threads")
        if parent.guild is None or parent.type == THREAD:
            raise ApiError(400, 50024, "Cannot execute action on this channel type")
        sized(call.data.get("name"), "name", 100, 1)
        return self.server.add_thread(parent, call.data["name"]).payload()

    def send(self, call):
        in_thread = call.channel and call.channel.type == THREAD
        channel = self.allowed(call, "send_messages_in_threads" if in_thread else "send_messages")
        if user := channel.recipient:
            if user.dms_closed:
                raise ApiError(403, 50007, "Cannot send messages to this user")
            if user.guilds and all(guild.kicked for guild in user.guilds):
                raise ApiError(403, 50278, "Cannot send messages to this user: no mutual guilds")
        now, nonce = self.server.now(), str(call.data.get("nonce") or "")
        if self.server.strict.payloads:
            sized(nonce, "nonce", 25)
        while self.nonces and next(iter(self.nonces.values()))[0] < now - NONCE_SECONDS:
            self.nonces.popitem(last=False)
        if call.data.get("enforce_nonce") and nonce in self.nonces:
            return self.nonces[nonce][1].payload()
        message = messages.create(self.server, channel, call.data, call)
        if nonce:
            self.nonces[nonce] = (now, message)
        return message.payload()

    def addressed(self, call, *needs):
        message = self.allowed(call, *needs).by_id.get(int(call.path["message"]))
        messages.check_exists(message)
        if message.ephemeral:
            raise ApiError(404, 10008, "Unknown Message", violation="ephemeral_by_channel")
        return message

    def fetch(self, call):
        return self.addressed(call, "read_message_history").payload()

    def edit(self, call):
        message = self.addressed(call)
        if message.author is not self.server.bot:
            text = "Cannot edit a message authored by another user"
            raise ApiError(403, 50005, text, violation="permission")
        return messages.edit(self.server, message, call.data, call).payload()

    def delete(self, call):
        message = self.addressed(call)
        if message.author is not self.server.bot:
            self.allowed(call, "manage_messages")
        messages.delete(self.server, message, call)
