import discord

from bot.rules.shuffle import commitment
from bot.tables.view import Stage
from data.economy import seasons
from tests.support.fixed_deals import click_old
from tests.support.simulated_bot import labels, private_text


def pings(sim):
    return [m for m in sim.channel.history() if m.mentions]


async def test_a_lobby_seats_its_opener_and_shows_the_deal_hash(sim):
    result = await sim.players[0].slash("ddz")
    lobby = result.response
    assert not lobby.ephemeral
    assert labels(lobby)[:3] == ["Join", "Leave", "Cancel"]
    assert "**ann** · 3,000 coins" in lobby.content
    assert commitment(sim.table.state.deals.seed) in lobby.content
    assert sim.table.state.deals.seed not in lobby.content
    assert "ann" in lobby.attachments[0].description


async def test_a_full_table_pings_once_with_a_link_to_each_panel(sim):
    await sim.deal()
    (ping,) = pings(sim)
    assert {user.id for user in ping.mentions} == {person.id for person in sim.players}
    for person in sim.players:
        assert f"/@me/{person.panel.channel.id}/{person.panel.id})" in ping.content


async def test_a_channel_holds_several_tables_and_a_person_sits_at_one(sim):
    ann, bo, cy = sim.players
    first = (await ann.slash("ddz")).response
    second = (await bo.slash("ddz")).response
    await cy.click("Join", first)
    assert str(first.id) in private_text(await cy.click("Join", second))
    assert "already at" in private_text(await cy.slash("ddz"))
    assert "already at this table" in private_text(await cy.click("Join", first))
    assert [table.state.people for table in sim.bot.tables.registry.live()] == [
        (ann.id, cy.id),
        (bo.id,),
    ]


async def test_only_the_host_cancels_and_the_host_passes_on(sim):
    ann, bo, cy = sim.players
    lobby = (await ann.slash("ddz")).response
    await bo.click("Join", lobby)
    assert "not at this table" in private_text(await cy.click("Cancel", lobby))
    assert "not at this table" in private_text(await cy.click("Leave", lobby))
    assert "Only the table's first player" in private_text(await bo.click("Cancel", lobby))
    await ann.click("Leave", lobby)
    old = sim.table_message
    await bo.click("Cancel", lobby)
    assert "cancelled" in sim.table_message.content
    assert not labels(sim.table_message)
    assert "has ended" in private_text(await click_old(cy, "Join", old))


async def test_a_lobby_closes_after_five_minutes(sim):
    ann = sim.players[0]
    await ann.slash("ddz")
    await sim.wait(299)
    assert "Join" in labels(sim.table_message)
    await sim.wait(2)
    assert "didn't fill in time" in sim.table_message.content
    assert not (await ann.slash("ddz")).response.ephemeral


async def test_leaving_before_the_deal_opens_the_seat_again(sim):
    ann, bo, _ = sim.players
    await sim.fill()
    await ann.click("Ready face up")
    assert private_text(await bo.slash("leave")) == "You left the table."
    assert (bo.panel.content, labels(bo.panel)) == ("You left this table.", [])
    assert sim.table.state.stage is Stage.LOBBY
    await sim.person("di").click("Join", sim.table_message)
    assert ann.can("Ready face up")
    assert "not at a table" in private_text(await bo.slash("leave"))


async def test_add_computer_fills_one_seat_however_often_it_is_clicked(sim):
    ann, bo, _ = sim.players
    await ann.slash("ddz")
    old = sim.table_message
    assert "not at this table" in private_text(await bo.click("Add computer", old))
    await ann.click("Add computer: Easy", old)
    assert "out of date" in private_text(await click_old(ann, "Add computer: Easy", old))
    await bo.click("Join", sim.table_message)
    assert [player.level for player in sim.table.state.players] == [None, "easy", None]
    assert bo.can("Ready")


async def test_missing_permissions_are_named_before_a_lobby_opens(sim):
    denied = discord.PermissionOverwrite(attach_files=False, embed_links=False)
    channel = sim.guild.create_text_channel("strict", overwrites={sim.bot.user: denied})
    said = private_text(await sim.players[0].slash("ddz", channel))
    assert "**Attach Files, Embed Links**" in said
    assert not sim.bot.tables.registry.tables


async def test_a_stake_that_the_server_lacks_is_refused(sim):
    ann = sim.players[0]
    assert "10 / 50 / 200" in private_text(await ann.slash("ddz", stake=11))
    offered = await ann.member.autocomplete(sim.channel, "ddz", "stake", "")
    assert [choice["value"] for choice in offered] == [10, 50, 200]


async def test_names_stay_text(sim):
    name = "**@everyone** <@1> [a](http://b)"
    await sim.person("x", global_name=name + "\u202e").slash("ddz")
    message = sim.channel.history()[-1].content
    assert (
        r"\*\*@" + "\u200b" + r"everyone\*\* \<@" + "\u200b" + r"1\> \[a\]\(http\://b\)**"
        in message
    )
    assert not pings(sim)


async def test_nobody_joins_a_table_that_holds_last_seasons_coins(sim):
    ann, bo, _ = sim.players
    lobby = (await ann.slash("ddz")).response
    async with sim.database.write() as tx:
        await seasons.start(tx, sim.guild.id, 1, 1, sim.bot.time.now())
    assert "last season" in private_text(await bo.click("Join", lobby))
    assert sim.table.state.people == (ann.id,)


async def test_a_table_that_ends_while_its_first_message_is_on_its_way_says_so(sim, monkeypatch):
    ann, send = sim.players[0], discord.InteractionResponse.send_message

    async def overtaken(response, *arguments, **options):
        await sim.bot.tables.cancel(sim.table.id, ann.id)
        return await send(response, *arguments, **options)

    monkeypatch.setattr(discord.InteractionResponse, "send_message", overtaken)
    await ann.slash("ddz")
    assert "cancelled" in sim.table_message.content and labels(sim.table_message) == []
