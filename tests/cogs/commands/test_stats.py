from tests.support import records
from tests.support.admins import said, seed_game
from tests.support.simulated_bot import control, private_text


async def test_stats_count_each_role_and_chart_the_coins(sim):
    ann, bo, cy = sim.players
    assert "hasn't played" in await said(ann, "stats")
    await seed_game(sim, (ann, bo, cy), 320, -160, -160, multiplier=16, bombs=(2, 1, 0))
    await seed_game(sim, (bo, ann, cy), -40, 20, 20, spring=True)
    await seed_game(sim, (ann, None, None), -1280, 640, 640, multiplier=64)
    shown = (await bo.slash("stats", player=ann.member)).response
    assert shown.content.splitlines()[1].startswith("🪙 **2,060** coins · rating **")
    assert shown.content.splitlines()[2:-1] == [
        "Wins: **2** of 3 games (67%)",
        "👑 As landlord: **1** of 2 games (50%)",
        "🌾 As peasant: **1** of 1 game (100%)",
        "💣 Bombs: **2** · 🌸 Springs: **1**",
        "Best multiplier in a win: **×16**",
        "Streak: **1** lost · best: 2",
    ]
    assert "lowest 2,060, highest 3,340" in shown.attachments[0].description


async def test_history_pages_through_games_and_opens_one_in_review(sim, monkeypatch):
    async def no_study(*_):
        return None

    monkeypatch.setattr("bot.records.review_cache.ReviewCache.study", no_study)
    ann, bo, _ = sim.players
    assert "haven't finished a game" in await said(ann, "history")
    record, outcome = next(records.real_games())
    seats = [person.id for person in sim.players]
    oldest = await records.play_real(sim.database, seats, record, outcome, guild=sim.guild.id)
    star = sim.person("*star*")
    for _ in range(8):
        await seed_game(sim, (None, ann, star), 40, -20, -20)
    listed = (await ann.slash("history")).response
    assert listed.content.splitlines()[1] == "`#9` 🔴 Peasant, lost · ×2 · -20"
    assert listed.content.splitlines()[2].endswith(r"with Easy bot 1 and \*star\*")
    await ann.click("Next", listed)
    assert "Page 2/2 · games: 9" in listed.content
    assert [option["value"] for option in control(listed, "Review")["options"]] == [str(oldest)]
    review = await ann.choose("Review", message=listed)
    assert "Review" in private_text(review) and review.response.id != listed.id
    assert "games: 1" in await said(bo, "history")
