from datetime import timedelta

from simcord.backend import serializers
from sqlalchemy import select

from data import removal, schema
from data.errors import StorageError
from tests.support.admins import second_server, seed_game
from tests.support.records import dump, join, problems

HOUR_S = 3600
NEVER_SEEN = 900


async def removed(sim):
    async with sim.database.read() as tx:
        marked = select(schema.guilds.c.id).where(schema.guilds.c.removed_at.is_not(None))
        return set((await tx.execute(marked)).scalars())


async def gateway_says(sim, event, payload):
    sim.env.backend.emit(event, payload)
    await sim.env.settle()


async def sweep_in(sim, monkeypatch, **later):
    moment = sim.bot.time.now() + timedelta(**later)
    with monkeypatch.context() as patch:
        patch.setattr(sim.bot.time, "now", lambda: moment)
        await sim.wait(HOUR_S)


async def test_an_outage_is_no_removal_and_a_return_calls_it_off(sim, monkeypatch):
    backend, ann, this = sim.env.backend, sim.players[0], {"id": str(sim.guild.id)}
    await ann.slash("daily")
    whole = serializers.guild_create_payload(backend, backend.get_guild(sim.guild.id))
    whole.pop("unavailable", None)
    await gateway_says(sim, "GUILD_DELETE", this | {"unavailable": True})
    await sweep_in(sim, monkeypatch, days=40)
    assert await removed(sim) == set()
    await gateway_says(sim, "GUILD_DELETE", this)
    assert await removed(sim) == {sim.guild.id}
    await gateway_says(sim, "GUILD_CREATE", whole)
    assert await removed(sim) == set()
    await sweep_in(sim, monkeypatch, days=40)
    assert await ann.balance() == 3500


async def test_a_servers_data_goes_thirty_days_after_its_removal(sim, monkeypatch):
    async def full(*_):
        raise StorageError("The disk is full.")

    there, _, visitor = second_server(sim)
    await visitor.slash("daily", there)
    await seed_game(sim, sim.players, 40, -20, -20)
    sim.env.backend.remove_guild(sim.guild.id)
    await sim.env.settle()
    await sweep_in(sim, monkeypatch, days=29, hours=23)
    with monkeypatch.context() as patch:
        patch.setattr(removal, "purge_due", full)
        await sweep_in(sim, monkeypatch, days=30)
    assert await sim.players[0].balance() == 3040
    await sweep_in(sim, monkeypatch, days=30)
    stored = await dump(sim.database)
    assert str(sim.guild.id) not in str(stored) and len(stored["accounts"]) == 1
    assert await problems(sim.database) == []


async def test_removals_and_returns_while_the_bot_was_down_are_noticed_at_start(sim):
    await join(sim.database, 5, guild=NEVER_SEEN)
    await sim.players[0].slash("daily")
    async with sim.database.write() as tx:
        await removal.mark_removed(tx, sim.guild.id, sim.bot.time.now() - timedelta(days=90))
    await sim.restart()
    assert await removed(sim) == {NEVER_SEEN}
    assert await sim.players[0].balance() == 3500
