from sqlalchemy import select

from data import schema
from tests.support.admins import admin_of, attached, press, question, said, second_server, seed_game


async def rows_of(sim):
    async with sim.database.read() as tx:
        return [
            {tuple(row) for row in await tx.execute(select(table).where(column == sim.guild.id))}
            for table in schema.metadata.sorted_tables
            for column in [table.c.id if table is schema.guilds else table.c.get("guild_id")]
            if column is not None
        ]


async def test_no_server_sees_or_changes_anothers_coins_games_or_settings(sim):
    boss, (ann, bo, cy) = admin_of(sim), sim.players
    there, rival, visitor = second_server(sim)
    game_id = await seed_game(sim, (ann, bo, cy), 1234, -617, -617)
    await boss.slash("ddz-admin timers", play=77)
    await sim.deal()
    table = sim.table
    ours = [
        await question(boss, "ddz-admin take", "Take", player=bo.member, coins=5),
        await question(boss, "ddz-admin close", "Close", table=str(table.id)),
        await question(boss, "ddz-admin new-season", "Start"),
    ]
    before = await rows_of(sim)

    for board in ("coins", "week", "rating"):
        assert "Nobody is on" in await said(visitor, "leaderboard", there, board=board)
    assert "hasn't played" in await said(rival, "stats", there, player=visitor.member)
    assert "haven't finished" in await said(visitor, "history", there)
    assert "**3,000**" in await said(visitor, "balance", there)
    assert "Time to play: 40 s" in await said(rival, "ddz-admin settings", there)
    assert "No admin has" in await said(rival, "ddz-admin log", there)
    export = (await rival.slash("ddz-admin export", there)).response
    assert attached(sim, export).splitlines()[1:] == [b'1,"%d","ann",3000' % ann.id]
    assert await rival.member.autocomplete(there, "ddz-admin close", "table", "") == []
    assert "no such open" in await said(rival, "ddz-admin close", there, table=str(table.id))

    answers = [await press(rival, export, yes) for _, yes in ours]
    assert "out of date" in answers[0] and "no such open" in answers[1]
    assert "Season 2 has begun" in answers[2]  # the rival's own
    assert "77" not in (await press(rival, export, f"ddz:admin-log:{2**62}")).splitlines()[1]
    missing = await press(rival, export, "ddz:review:1:1")
    for guild_id in (sim.guild.id, rival.member.guild.id):
        assert await press(rival, export, f"ddz:review:{guild_id}", str(game_id)) == missing
        assert await press(rival, export, f"ddz:record:{guild_id}:{game_id}") == missing
    assert (
        await press(boss, ours[0][0], f"ddz:record:{sim.guild.id}:{table.state.game_id}") == missing
    )

    await visitor.slash("daily", there)
    await rival.slash("ddz-admin grant", there, player=visitor.member, coins=9)
    await rival.slash("ddz-admin timers", there, play=11)
    asked, yes = await question(
        rival, "ddz-admin take", "Take", there, player=visitor.member, coins=9
    )
    assert "who now has 3,500" in await press(rival, asked, yes)
    assert await rows_of(sim) == before and not table.state.ended
