import io

import discord
import pytest

from tests.support.loopback import Refused
from tests.support.loopback.toy import view


def picture(name, alt=None, data=b"\r\n--pixels\r\n"):
    return discord.File(io.BytesIO(data), name, description=alt)


async def test_attachments_are_kept_by_id_and_dropped_if_omitted(server, bot, channel):
    files = [picture("table.webp", "The table"), picture("hand.webp", "A hand")]
    sent = await bot.get_channel(channel.id).send(files=files)
    await sent.edit(content="Text alone")
    [message] = channel.messages
    assert [a.description for a in message.attachments] == ["The table", "A hand"]
    await sent.edit(attachments=[picture("new.webp", "New", b"123"), sent.attachments[1]])
    assert [(a.filename, a.description, a.data) for a in message.attachments] == [
        ("new.webp", "New", b"123"),
        ("hand.webp", "A hand", b"\r\n--pixels\r\n"),
    ]
    assert (server.counters.uploads, server.counters.uploaded_bytes) == (3, 27)
    with pytest.raises(discord.HTTPException, match="50035"):
        await sent.edit(content="Lost", attachments=sent.attachments)
    assert message.content == "Text alone"
    await sent.delete()
    assert message.deleted and not channel.messages


async def test_an_embed_that_names_no_upload_is_recorded(server, bot, channel):
    embed = discord.Embed().set_image(url="attachment://table.webp")
    sent = await bot.get_channel(channel.id).send(embed=embed, file=picture("table.webp"))
    server.assert_clean()
    await sent.edit(attachments=[])
    with pytest.raises(AssertionError, match="missing_attachment"):
        server.assert_clean()


async def test_uploads_can_be_slowed(server, bot, channel):
    server.strict.upload_delay = (3, 5)
    changes, start = [], server.now()
    server.hooks.append(changes.append)
    await bot.get_channel(channel.id).send(file=picture("a.png"))
    await bot.get_channel(channel.id).send("Text")
    assert 3 <= changes[0].upload_delay <= min(5, changes[0].at - start + 0.001)
    assert changes[1].upload_delay == 0


async def test_a_nonce_is_enforced_for_a_few_minutes(server, bot, channel):
    for _ in range(2):
        await bot.get_channel(channel.id).send("Once", nonce="table-1")
    assert len(channel.messages) == 1
    server.skip(600)
    await bot.get_channel(channel.id).send("Once", nonce="table-1")
    assert len(channel.messages) == 2


async def test_pings_follow_allowed_mentions(server, bot, channel, ann):
    bo = server.add_user("Bo")
    text, send = f"<@{ann.id}> <@{bo.id}> @everyone", bot.get_channel(channel.id).send
    await send(text)
    await send(text, allowed_mentions=discord.AllowedMentions(everyone=False, users=[bo]))
    await (await send(text, allowed_mentions=discord.AllowedMentions.none())).edit(content=text)
    assert [m.pinged for m in channel.messages] == [{ann, bo, "everyone"}, {bo}, set()]
    assert (ann.pings, bo.pings) == (1, 2)


async def test_a_command_carries_its_options_and_locales(server, receive, channel, ann):
    handle, got = await receive(ann.slash(channel, "ddz", stake=20, friend=ann, wait=False))
    assert (got.namespace.stake, got.namespace.friend.display_name) == (20, "Ann")
    assert (got.locale.value, got.guild_locale.value, got.guild.shard_id) == ("zh-TW", "zh-CN", 1)
    await got.response.send_message("Lobby")
    assert (await handle.reply()).text == "Lobby"
    assert handle.answer == 4 and handle.latency > 0
    with pytest.raises(Refused, match="takes"):
        await ann.slash(channel, "ddz", colour="red")


async def test_a_silent_deferral_binds_the_token_to_the_clicked_message(
    server, bot, receive, channel, ann
):
    await bot.get_channel(channel.id).send("Table", view=view("My hand"))
    other = await bot.get_channel(channel.id).send("Other")
    table = channel.find("My hand")
    _, got = await receive(ann.click(table, "My hand", wait=False))
    await got.response.defer()
    await got.edit_original_response(content="3 4 5")
    assert table.text == "3 4 5"
    with pytest.raises(discord.NotFound):
        await got.followup.edit_message(other.id, content="Taken over")
    assert server.counters.violations == {"wrong_message": 1}
    server.strict.bound_tokens = False
    await got.followup.edit_message(other.id, content="Taken over")
    assert channel.find(text="Taken over").id == other.id


async def test_an_ephemeral_message_is_its_owners_alone(server, bot, receive, channel, ann):
    handle, got = await receive(ann.slash(channel, "ddz", wait=False))
    await got.response.defer(ephemeral=True)
    assert handle.message.loading and not handle.replies
    await got.followup.send("Hand", view=view("Choose a play"))
    panel = await handle.reply()
    assert ann.messages == [panel] and not channel.messages
    with pytest.raises(Refused, match="cannot see"):
        await server.add_user("Bo").choose(panel, "Choose a play", "3")
    with pytest.raises(discord.NotFound):
        await bot.get_channel(channel.id).get_partial_message(panel.id).edit(content="Pushed")
    _, chosen = await receive(ann.choose(panel, "Choose a play", "Single 4", wait=False))
    await chosen.response.edit_message(content=f"Played {chosen.data['values']}")
    assert panel.text == "Played ['4']"


async def test_follow_ups_are_edited_and_deleted_by_id(receive, channel, ann):
    _, got = await receive(ann.slash(channel, "ddz", wait=False))
    await got.response.send_message("First")
    second = await got.followup.send("Second")
    await second.edit(content="Edited")
    await got.delete_original_response()
    assert [m.text for m in channel.messages] == ["Edited"]
    await second.delete()
    assert not channel.messages


async def test_a_modal_addresses_no_message(receive, channel, ann):
    modal = discord.ui.Modal(title="Play", timeout=None)
    modal.add_item(discord.ui.Label(text="Cards", component=discord.ui.TextInput(custom_id="c")))
    handle, got = await receive(ann.slash(channel, "ddz", wait=False))
    await got.response.send_modal(modal)
    with pytest.raises(discord.NotFound):
        await got.edit_original_response(content="Nowhere")
    _, submitted = await receive(ann.submit(handle, {"Cards": "334"}, wait=False))
    assert submitted.data["components"][0]["component"]["value"] == "334"
    with pytest.raises(discord.HTTPException, match="50035"):
        await submitted.response.send_modal(modal)


async def test_a_control_that_has_left_is_refused_unless_forced(server, bot, receive, channel, ann):
    sent = await bot.get_channel(channel.id).send(view=view("Pass"))
    message = channel.find("Pass")
    old = message.control("Pass")
    await sent.edit(view=view("Pass", step=1))
    with pytest.raises(Refused, match="has left"):
        await ann.click(message, old)
    assert server.counters.interactions == 0
    _, got = await receive(ann.click(message, old, force=True, wait=False))
    assert got.data["custom_id"] == "Pass:0"


async def test_waiting_in_vain_shows_what_is_there(server, bot, channel):
    await bot.get_channel(channel.id).send("Lobby", view=view("Join"))
    with pytest.raises(AssertionError, match=r"#games Bot: 'Lobby' \[Join\]"):
        await server.until(lambda: channel.find("Rematch"))
