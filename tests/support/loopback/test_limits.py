import io

import discord
import pytest

from tests.support.loopback import Strictness

HELLO = {"content": "Hello"}
COMMAND = {"name": "ddz", "description": "Open a table"}


@pytest.fixture
async def command(server, api, channel, ann):
    """A command that awaits its first answer."""
    await api("PUT", "/applications/1/commands", [COMMAND])
    return await ann.slash(channel, "ddz", wait=False)


def answer(api, handle, kind=4, data=HELLO):
    path = f"/interactions/{handle.id}/{handle.token}/callback"
    return api("POST", path, {"type": kind, "data": data})


def edit(api, handle):
    return api("PATCH", f"/webhooks/1/{handle.token}/messages/@original", HELLO)


def freeze(server):
    """Stops the server's clock, so that a slow machine cannot outwait a window."""
    start = server.now()
    server.now = lambda: start + server._skipped


async def test_the_global_limit_spares_interactions(server, api, command):
    freeze(server)
    server.strict = Strictness()
    replies = [await api("GET", "/users/@me") for _ in range(51)]
    assert [reply.status for reply in replies] == [200] * 50 + [429]
    assert replies[-1].body["global"] and replies[-1].headers["Via"]
    assert [(await answer(api, command)).status, (await edit(api, command)).status] == [204, 200]
    assert server.counters.global_requests == 52
    server.skip(1.01)
    assert (await api("GET", "/users/@me")).status == 200


@pytest.mark.parametrize(("scope", "seconds"), [("channel", 5), ("token", 2)])
async def test_five_requests_a_window(server, api, channel, command, scope, seconds):
    def request():
        if scope == "token":
            return edit(api, command)
        return api("POST", f"/channels/{channel.id}/messages", HELLO)

    freeze(server)
    server.strict = Strictness()
    await answer(api, command)
    replies = [await request() for _ in range(6)]
    assert [reply.status for reply in replies] == [200] * 5 + [429]
    assert [reply.headers["X-RateLimit-Remaining"] for reply in replies] == list("432100")
    assert replies[-1].body["retry_after"] == pytest.approx(seconds, abs=0.01)
    assert server.counters.rate_limited == {scope: 1}
    server.skip(seconds + 0.01)
    assert (await request()).status == 200


async def test_discord_py_waits_out_the_headers(server, bot, channel):
    server.strict.channel_rate = (2, 5.0)
    start = server.now()
    for number in range(5):
        await bot.get_channel(channel.id).send(str(number))
    assert len(channel.messages) == 5 and server.now() - start >= 10
    server.assert_clean()


async def test_an_answer_is_due_in_three_seconds(server, api, command):
    server.skip(3.01)
    assert (await answer(api, command)).body["code"] == 10062
    assert (await edit(api, command)).body["code"] == 10015
    assert (server.counters.unanswered, server.counters.late_answers) == (1, 1)


async def test_a_user_stops_waiting_at_the_deadline(server, command, channel, ann):
    handle = await ann.slash(channel, "ddz")
    assert handle.overdue and handle.answer is None and server.now() - handle.at >= 3


async def test_there_is_one_first_answer_and_it_must_fit(api, command):
    assert (await answer(api, command, 6)).body["code"] == 50035
    assert (await answer(api, command)).status == 204
    assert (await answer(api, command)).body["code"] == 40060


async def test_a_token_lasts_fifteen_minutes(server, api, command):
    await answer(api, command)
    server.skip(880)
    assert (await edit(api, command)).status == 200
    server.skip(21)
    assert (await edit(api, command)).body["code"] == 50027


async def test_interaction_rules_can_be_turned_off(server, api, command):
    server.strict = Strictness(answer_seconds=None, token_seconds=None, one_answer=False)
    server.skip(1000)
    replies = [await answer(api, command), await answer(api, command), await edit(api, command)]
    assert [reply.status for reply in replies] == [204, 204, 200]


async def test_autocomplete_takes_25_choices(server, api, channel, ann):
    option = {"name": "cards", "description": "Cards", "type": 3, "autocomplete": True}
    await api("PUT", "/applications/1/commands", [COMMAND | {"options": [option]}])
    handle = await ann.autocomplete(channel, "ddz", "cards", "3", wait=False)
    choices = [{"name": str(n), "value": str(n)} for n in range(26)]
    assert (await answer(api, handle, 8, {"choices": choices})).status == 400
    await answer(api, handle, 8, {"choices": choices[:25]})
    assert handle.choices == choices[:25]


def button(number=0, **changes):
    return {"type": 2, "style": 1, "label": "Go", "custom_id": str(number)} | changes


def select(options=2, **changes):
    listed = [{"label": "Play", "value": str(n)} for n in range(options)]
    return {"type": 3, "custom_id": "select", "options": listed} | changes


def rows(*contents):
    return {"components": [{"type": 1, "components": list(row)} for row in contents]}


LIMITS = {
    "content": (2000, lambda n: {"content": "牌" * n}),
    "embeds": (10, lambda n: {"embeds": [{"title": "T"}] * n}),
    "embed title": (256, lambda n: {"embeds": [{"title": "T" * n}]}),
    "embed field": (1024, lambda n: {"embeds": [{"fields": [{"name": "N", "value": "v" * n}]}]}),
    "embed total": (3000, lambda n: {"embeds": [{"description": "d" * n}] * 2}),
    "rows": (5, lambda n: rows(*([button(i)] for i in range(n)))),
    "buttons": (5, lambda n: rows(map(button, range(n)))),
    "beside a select": (0, lambda n: rows([select(), *map(button, range(n))])),
    "label": (80, lambda n: rows([button(label="x" * n)])),
    "custom id": (100, lambda n: rows([button(custom_id="x" * n)])),
    "same id": (1, lambda n: rows([button()] * n)),
    "options": (25, lambda n: rows([select(n)])),
    "max_values": (2, lambda n: rows([select(max_values=n)])),
    "placeholder": (150, lambda n: rows([select(placeholder="x" * n)])),
    "emoji": (0, lambda n: rows([button(emoji={"name": "🃏🂡"[n]})])),
    "nonce": (25, lambda n: HELLO | {"nonce": "x" * n}),
    "V2 text": (
        4000,
        lambda n: {"flags": 1 << 15, "components": [{"type": 10, "content": "x" * n}]},
    ),
}


@pytest.mark.parametrize(("most", "build"), LIMITS.values(), ids=LIMITS)
async def test_a_payload_passes_at_its_limit_and_not_beyond(server, api, channel, most, build):
    path = f"/channels/{channel.id}/messages"
    assert (await api("POST", path, build(most))).status == 200
    assert (await api("POST", path, build(most + 1))).body["code"] == 50035
    assert len(channel.messages) == 1 and server.counters.violations == {"payload": 1}
    server.strict.payloads = False
    assert (await api("POST", path, build(most + 1))).status == 200


async def test_files_have_limits(bot, channel):
    def file(size=1, alt=None):
        return discord.File(io.BytesIO(bytes(size)), "a.png", description=alt)

    sent = await bot.get_channel(channel.id).send(file=file(alt="x" * 1024))
    for files, code in [
        ([file(alt="x" * 1025)], 50035),
        ([file() for _ in range(11)], 50035),
        ([file((10 << 20) + 1)], 40005),
        ([], 50006),
    ]:
        with pytest.raises(discord.HTTPException) as refusal:
            await sent.edit(attachments=files)
        assert refusal.value.code == code


async def test_command_definitions_are_checked(server, api):
    option = {"name": "a", "description": "A", "type": 3}
    for change in [
        {"name": "Ddz"},
        {"description": "x" * 101},
        {"name_localizations": {"zh-CN": "斗 地主"}},
        {"description_localizations": {"zh": "开桌"}},
        {"options": [option, option | {"name": "b", "required": True}]},
        {"options": [option | {"choices": [{"name": "n", "value": "v"}] * 26}]},
    ]:
        reply = await api("PUT", "/applications/1/commands", [COMMAND | change])
        assert reply.body["code"] == 50035, change
    chinese = COMMAND | {"name_localizations": {"zh-CN": "斗地主"}}
    await api("PUT", "/applications/1/commands", [chinese])
    assert list(server.commands) == ["ddz"]


@pytest.mark.parametrize(
    ("permission", "code"),
    [
        ("view_channel", 50001),
        ("send_messages", 50013),
        ("attach_files", 50013),
        ("embed_links", 50013),
    ],
)
async def test_permissions_are_checked(server, bot, receive, channel, ann, permission, code):
    def send():
        file = discord.File(io.BytesIO(b"x"), "a.png")
        return bot.get_channel(channel.id).send(file=file, embed=discord.Embed(title="Table"))

    server.faults.deny(channel, permission)
    with pytest.raises(discord.Forbidden, match=str(code)):
        await send()
    _, got = await receive(ann.slash(channel, "ddz", wait=False))
    assert not getattr(got.app_permissions, permission)
    assert not getattr(got.channel.permissions_for(got.guild.me), permission)
    server.faults.deny(channel)
    await send()
    assert len(channel.messages) == 1
