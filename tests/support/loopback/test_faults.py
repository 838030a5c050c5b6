import asyncio

import aiohttp
import discord
import pytest

from tests.support.loopback.toy import Toy, view


async def test_a_wrong_token_cannot_log_in(server):
    async with Toy() as bot:
        with pytest.raises(discord.LoginFailure):
            await bot.login("wrong")


async def test_a_privileged_intent_is_refused(server):
    async with Toy(intents=discord.Intents.all()) as bot:
        server.shard_count = 1
        with pytest.raises(discord.PrivilegedIntentsRequired):
            await bot.start(server.token)


async def test_servers_go_to_their_shard_and_dms_to_the_first(server, bot, receive, channel, ann):
    def counts():
        return [server.gateway.sessions[shard].sequence for shard in (0, 1)]

    await bot.get_channel(channel.id).send(view=view("Join"))
    await (await bot.fetch_user(ann.id)).send(view=view("Ready"))
    first, second = counts()
    await receive(ann.click(channel.find("Join"), "Join", wait=False))
    assert counts() == [first, second + 1]
    _, got = await receive(ann.click(ann.find("Ready"), "Ready", wait=False))
    assert counts() == [first + 1, second + 1] and got.guild is None
    assert server.counters.identifies == 2


async def test_typed_text_arrives_by_intent(server, connect, bot, channel, ann):
    await ann.say(channel, "unheard")
    said = await ann.say(ann.dm, "334")
    await server.until(lambda: bot.heard)
    await (await bot.fetch_user(ann.id)).send("Not a play")
    assert bot.heard == ["334"] and (await said.reply()).text == "Not a play"
    await bot.close()
    async with connect(intents=discord.Intents(guilds=True, guild_messages=True)) as other:
        await ann.say(channel, "blanked")
        await ann.say(channel, f"<@{server.bot.id}> hi")
        server.faults.delete_message(channel.messages[0])
        await server.until(lambda: "raw_message_delete" in other.events)
        assert other.heard == ["", f"<@{server.bot.id}> hi"]


async def test_a_resumed_session_gets_what_it_missed(server, bot, ann):
    server.faults.drop_gateway(0)
    await ann.say(ann.dm, "missed")
    await server.until(lambda: bot.heard == ["missed"])
    assert (server.counters.identifies, server.counters.resumes) == (2, 1)
    server.faults.drop_gateway(0, resumable=False)
    await server.until(lambda: server.gateway.connected)
    assert (server.counters.identifies, server.counters.resumes) == (3, 1)


async def test_reconnects_can_be_refused_for_a_while(server):
    server.faults.drop_gateway(refuse_for=60)
    async with aiohttp.ClientSession() as session:
        with pytest.raises(aiohttp.WSServerHandshakeError):
            await session.ws_connect(server.gateway_url)
        server.skip(60)
        async with session.ws_connect(server.gateway_url) as socket:
            assert (await socket.receive_json())["op"] == 10
            await socket.send_json({"op": 1, "d": None})
            assert (await socket.receive_json())["op"] == 11


async def test_faults_strike_by_route_and_count(server, api, channel):
    server.faults.inject(500, "send", count=2, where=lambda call: call.channel is channel)
    elsewhere = server.add_channel()
    assert (await api("GET", f"/channels/{channel.id}")).status == 200
    statuses = [
        (await api("POST", f"/channels/{target.id}/messages", {"content": "Hi"})).status
        for target in (elsewhere, channel, channel, channel)
    ]
    assert statuses == [200, 500, 500, 200]
    with pytest.raises(ValueError, match="routes"):
        server.faults.inject(500, "sned")


async def test_discord_py_retries_a_429_but_no_503_or_reset(server, bot, channel):
    send = bot.get_channel(channel.id).send
    server.faults.inject(429, seconds=2)
    await send("Retried")
    server.faults.inject(503)
    with pytest.raises(discord.DiscordServerError):
        await send("Lost")
    server.faults.inject("reset", applied=True)
    with pytest.raises(aiohttp.ClientConnectionError):
        await send("Only the reply is lost")
    assert [m.text for m in channel.messages] == ["Retried", "Only the reply is lost"]
    assert server.counters.rate_limited == {"injected": 1}


async def test_a_request_hangs_until_it_is_let_go(server, bot, channel):
    fault = server.faults.inject("hang", "send")
    sending = asyncio.create_task(bot.get_channel(channel.id).send("Late"))
    await server.until(lambda: fault.hits)
    await bot.fetch_channel(channel.id)
    assert not channel.messages
    fault.lift()
    assert (await sending).content == "Late"


async def test_a_dead_token_and_closed_dms(server, receive, channel, ann):
    handle, got = await receive(ann.slash(channel, "ddz", wait=False))
    await got.response.send_message("Lobby")
    server.faults.kill_tokens(handle.message)
    with pytest.raises(discord.HTTPException, match="50027"):
        await got.edit_original_response(content="Dead")
    server.faults.close_dms(ann)
    with pytest.raises(discord.Forbidden, match="50007"):
        await got.user.send("Closed")
    server.faults.close_dms(ann, False)
    server.faults.kick_bot(channel.guild)
    with pytest.raises(discord.Forbidden, match="50278"):
        await got.user.send("No shared server")


@pytest.mark.parametrize(
    ("fault", "event", "status", "code"),
    [
        (lambda f, thread: f.delete_message(thread.messages[0]), None, 404, 10008),
        (lambda f, thread: f.delete_channel(thread), "thread_delete", 404, 10003),
        (lambda f, thread: f.delete_channel(thread.parent), "guild_channel_delete", 404, 10003),
        (lambda f, thread: f.archive_thread(thread), "thread_update", 400, 50083),
        (lambda f, thread: f.kick_bot(thread.guild), "guild_remove", 403, 50001),
        (lambda f, thread: f.guild_outage(thread.guild), "guild_unavailable", 503, 0),
    ],
)
async def test_a_table_can_lose_its_place(server, bot, channel, fault, event, status, code):
    thread = server.add_thread(channel)
    sent = await bot.get_partial_messageable(thread.id).send("Table")
    fault(server.faults, thread)
    with pytest.raises(discord.HTTPException) as refusal:
        await sent.edit(content="Moved")
    assert (refusal.value.status, refusal.value.code) == (status, code)
    if event:
        await server.until(lambda: event in bot.events)


async def test_a_new_message_reopens_a_thread_unless_locked(server, api, channel):
    thread = server.add_thread(channel)
    for locked, status in ((False, 200), (True, 403)):
        server.faults.archive_thread(thread, locked=locked)
        reply = await api("POST", f"/channels/{thread.id}/messages", {"content": "Hi"})
        assert (reply.status, thread.archived) == (status, locked)
