import discord

from bot.rules.shuffle import commitment
from bot.tables.state import Stage
from data import seasons
from tests.club import labels, private_text
from tests.cogs.rigging import click_old


def pings(club):
    return [m for m in club.channel.history() if m.mentions]


async def test_a_lobby_seats_its_opener_and_shows_the_deal_hash(club):
    result = await club.players[0].slash("ddz")
    lobby = result.response
    assert not lobby.ephemeral
    assert labels(lobby)[:3] == ["Join", "Leave", "Cancel"]
    assert "**ann** · 3,000 coins" in lobby.content
    assert commitment(club.table.state.seed) in lobby.content
    assert club.table.state.seed not in lobby.content
    assert "ann" in lobby.attachments[0].description


async def test_a_full_table_pings_once_with_a_link_to_each_panel(club):
    await club.deal()
    (ping,) = pings(club)
    assert {user.id for user in ping.mentions} == {person.id for person in club.players}
    for person in club.players:
        assert f"/@me/{person.panel.channel.id}/{person.panel.id})" in ping.content


async def test_a_channel_holds_several_tables_and_a_person_sits_at_one(club):
    ann, bo, cy = club.players
    first = (await ann.slash("ddz")).response
    second = (await bo.slash("ddz")).response
    await cy.click("Join", first)
    assert str(first.id) in private_text(await cy.click("Join", second))
    assert "already at" in private_text(await cy.slash("ddz"))
    assert "already at this table" in private_text(await cy.click("Join", first))
    assert [table.state.people for table in club.bot.room.live()] == [(ann.id, cy.id), (bo.id,)]


async def test_only_the_host_cancels_and_the_host_passes_on(club):
    ann, bo, cy = club.players
    lobby = (await ann.slash("ddz")).response
    await bo.click("Join", lobby)
    assert "not at this table" in private_text(await cy.click("Cancel", lobby))
    assert "not at this table" in private_text(await cy.click("Leave", lobby))
    assert "Only the table's first player" in private_text(await bo.click("Cancel", lobby))
    await ann.click("Leave", lobby)
    old = club.table_message
    await bo.click("Cancel", lobby)
    assert "cancelled" in club.table_message.content
    assert not labels(club.table_message)
    assert "has ended" in private_text(await click_old(cy, "Join", old))


async def test_a_lobby_closes_after_five_minutes(club):
    ann = club.players[0]
    await ann.slash("ddz")
    await club.wait(299)
    assert "Join" in labels(club.table_message)
    await club.wait(2)
    assert "didn't fill in time" in club.table_message.content
    assert not (await ann.slash("ddz")).response.ephemeral


async def test_leaving_before_the_deal_opens_the_seat_again(club):
    ann, bo, _ = club.players
    await club.fill()
    await ann.click("Ready face up")
    assert private_text(await bo.slash("leave")) == "You left the table."
    assert (bo.panel.content, labels(bo.panel)) == ("You left this table.", [])
    assert club.table.state.stage is Stage.LOBBY
    await club.person("di").click("Join", club.table_message)
    assert ann.can("Ready face up")
    assert "not at a table" in private_text(await bo.slash("leave"))


async def test_add_computer_fills_one_seat_however_often_it_is_clicked(club):
    ann, bo, _ = club.players
    await ann.slash("ddz")
    old = club.table_message
    assert "not at this table" in private_text(await bo.click("Add computer", old))
    await ann.click("Add computer: Easy", old)
    assert "out of date" in private_text(await click_old(ann, "Add computer: Easy", old))
    await bo.click("Join", club.table_message)
    assert [player.level for player in club.table.state.players] == [None, "easy", None]
    assert bo.can("Ready")


async def test_missing_permissions_are_named_before_a_lobby_opens(club):
    denied = discord.PermissionOverwrite(attach_files=False, embed_links=False)
    channel = club.guild.create_text_channel("strict", overwrites={club.bot.user: denied})
    said = private_text(await club.players[0].slash("ddz", channel))
    assert "**Attach Files, Embed Links**" in said
    assert not club.bot.room.tables


async def test_a_stake_that_the_server_lacks_is_refused(club):
    ann = club.players[0]
    assert "10 / 50 / 200" in private_text(await ann.slash("ddz", stake=11))
    offered = await ann.member.autocomplete(club.channel, "ddz", "stake", "")
    assert [choice["value"] for choice in offered] == [10, 50, 200]


async def test_names_stay_text(club):
    name = "**@everyone** <@1> [a](http://b)"
    await club.person("x", global_name=name + "\u202e").slash("ddz")
    message = club.channel.history()[-1].content
    assert (
        r"\*\*@" + "\u200b" + r"everyone\*\* \<@" + "\u200b" + r"1\> \[a\]\(http\://b\)**"
        in message
    )
    assert not pings(club)


async def test_nobody_joins_a_table_that_holds_last_seasons_coins(club):
    ann, bo, _ = club.players
    lobby = (await ann.slash("ddz")).response
    async with club.database.write() as tx:
        await seasons.start(tx, club.guild.id, 1, 1, club.bot.time.now())
    assert "last season" in private_text(await bo.click("Join", lobby))
    assert club.table.state.people == (ann.id,)
