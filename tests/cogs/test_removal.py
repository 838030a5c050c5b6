from datetime import timedelta

from simcord.backend import serializers
from sqlalchemy import select

from data import removal, schema
from data.database import StorageError
from tests.cogs.card_room import second_server, seed_game
from tests.data.helpers import dump, join, problems

HOUR_S = 3600
NEVER_SEEN = 900


async def removed(club):
    async with club.database.read() as tx:
        marked = select(schema.guilds.c.id).where(schema.guilds.c.removed_at.is_not(None))
        return set((await tx.execute(marked)).scalars())


async def gateway_says(club, event, payload):
    club.env.backend.emit(event, payload)
    await club.env.settle()


async def sweep_in(club, monkeypatch, **later):
    moment = club.bot.time.now() + timedelta(**later)
    with monkeypatch.context() as patch:
        patch.setattr(club.bot.time, "now", lambda: moment)
        await club.wait(HOUR_S)


async def test_an_outage_is_no_removal_and_a_return_calls_it_off(club, monkeypatch):
    backend, ann, this = club.env.backend, club.players[0], {"id": str(club.guild.id)}
    await ann.slash("daily")
    whole = serializers.guild_create_payload(backend, backend.get_guild(club.guild.id))
    whole.pop("unavailable", None)
    await gateway_says(club, "GUILD_DELETE", this | {"unavailable": True})
    await sweep_in(club, monkeypatch, days=40)
    assert await removed(club) == set()
    await gateway_says(club, "GUILD_DELETE", this)
    assert await removed(club) == {club.guild.id}
    await gateway_says(club, "GUILD_CREATE", whole)
    assert await removed(club) == set()
    await sweep_in(club, monkeypatch, days=40)
    assert await ann.balance() == 3500


async def test_a_servers_data_goes_thirty_days_after_its_removal(club, monkeypatch):
    async def full(*_):
        raise StorageError("The disk is full.")

    there, _, visitor = second_server(club)
    await visitor.slash("daily", there)
    await seed_game(club, club.players, 40, -20, -20)
    club.env.backend.remove_guild(club.guild.id)
    await club.env.settle()
    await sweep_in(club, monkeypatch, days=29, hours=23)
    with monkeypatch.context() as patch:
        patch.setattr(removal, "purge_due", full)
        await sweep_in(club, monkeypatch, days=30)
    assert await club.players[0].balance() == 3040
    await sweep_in(club, monkeypatch, days=30)
    stored = await dump(club.database)
    assert str(club.guild.id) not in str(stored) and len(stored["accounts"]) == 1
    assert await problems(club.database) == []


async def test_removals_and_returns_while_the_bot_was_down_are_noticed_at_start(club):
    await join(club.database, 5, guild=NEVER_SEEN)
    await club.players[0].slash("daily")
    async with club.database.write() as tx:
        await removal.mark_removed(tx, club.guild.id, club.bot.time.now() - timedelta(days=90))
    await club.restart()
    assert await removed(club) == {NEVER_SEEN}
    assert await club.players[0].balance() == 3500
