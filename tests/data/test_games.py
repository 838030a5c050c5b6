import asyncio
from datetime import timedelta

import pytest

from data import games, guilds, stats, tables
from data.economy import allowances, grants, ledger
from data.economy.ledger import Reason
from data.errors import LedgerError, Seated
from data.games import Player
from data.results import Payout
from tests.support.records import (
    ADMIN,
    ANN,
    BO,
    CHANNEL,
    CY,
    DEAL,
    GUILD,
    NOW,
    OTHER_GUILD,
    balances,
    call,
    finish,
    join,
    play,
    problems,
    result,
    settle,
    sit,
)


async def test_tables_keep_state_and_messages_apart_and_a_person_sits_at_one(db):
    odd = {"name": "'; DROP TABLE seats; -- \0 \ud800 斗地主"}
    await call(db, tables.save, 1, GUILD, {}, [ANN, BO])
    await call(db, tables.save_messages, 1, {"public": 5})
    await call(db, tables.save, 1, GUILD, {"step": 1}, [ANN])
    await call(db, tables.update, 1, odd)
    with pytest.raises(Seated) as refusal:
        await call(db, tables.save, 2, OTHER_GUILD, {}, [BO, ANN])
    assert refusal.value.user_id == ANN
    (row,) = await call(db, tables.load_all)
    assert (row.id, row.guild_id, row.state, row.messages) == (1, GUILD, odd, {"public": 5})

    await call(db, tables.remove, 1)
    await call(db, tables.save_messages, 1, {"late": True})
    await call(db, tables.save, 2, OTHER_GUILD, {}, [BO, ANN])
    assert await call(db, tables.load_all) == [tables.StoredTable(2, OTHER_GUILD, "{}", "{}")]


async def test_a_record_opens_only_once_finished_and_only_on_its_server(db):
    game_id = await sit(db, [ANN, None, BO])
    for index, action in [(0, "0 call"), (1, "1 no-rob"), (1, "1 no-rob")]:
        await call(db, games.append, game_id, index, action)
    with pytest.raises(ValueError, match="another action"):
        await call(db, games.append, game_id, 1, "1 rob")
    record = DEAL | {"actions": ["0 call", "1 no-rob"]}
    assert await call(db, games.live_record, game_id) == record
    assert await call(db, games.finished, GUILD, game_id) is None
    assert (await call(db, stats.history, GUILD, ANN)).games == ()

    ended = result(40, -20, -20)
    receipt = await settle(db, game_id, ended)
    await call(db, games.append, game_id, 2, "a retry after a commit that went unheard")
    players = (Player(ANN, None, "Annabel"), Player(None, "expert", None), Player(BO, None, "阿波"))
    assert await call(db, games.finished, GUILD, game_id) == games.FinishedGame(
        game_id, CHANNEL, False, NOW, record, players, ended, receipt
    )
    assert await call(db, games.finished, OTHER_GUILD, game_id) is None
    assert await call(db, games.finished, GUILD, 10**30) is None


async def test_an_abandoned_game_or_a_removed_table_leaves_nothing(db):
    await call(db, games.abandon, first := await sit(db, [ANN, None, None]))
    await call(db, tables.remove, await sit(db, [BO, None, None]))
    assert await call(db, games.live_ids) == []
    with pytest.raises(LookupError):
        await call(db, games.append, first, 0, "0 call")
    with pytest.raises(LookupError):
        await settle(db, first, result(40, -20, -20))
    assert await balances(db, ANN, BO) == [3000, 3000]


async def test_a_game_pays_once_and_only_on_its_server(db):
    await join(db, ANN, guild=OTHER_GUILD)
    game_id = await sit(db, [ANN, BO, CY])
    receipts = await asyncio.gather(*(settle(db, game_id, result(60, -20, -40)) for _ in range(3)))
    assert {receipt.seats for receipt in receipts} == {
        ((60, 0, 3060), (-20, 0, 2980), (-40, 0, 2960))
    }
    assert await balances(db, ANN, BO, CY) == [3060, 2980, 2960]
    assert await balances(db, ANN, BO, guild=OTHER_GUILD) == [3000, None]
    assert (await call(db, stats.stats, GUILD, ANN)).games == 1
    assert await problems(db) == []


async def test_a_bad_payout_takes_the_last_action_back_with_it(db):
    game_id = await sit(db, [ANN, BO, CY])
    for changes in [(60, -20, -20), (-3002, 1501, 1501), (1.0, -0.5, -0.5)]:
        with pytest.raises(LedgerError):
            async with db.write() as tx:
                await games.append(tx, game_id, 0, "0 play 3")
                await finish(tx, game_id, result(*changes), NOW)
    assert (await call(db, games.live_record, game_id))["actions"] == []
    assert await balances(db, ANN, BO, CY) == [3000] * 3
    assert (await call(db, stats.stats, GUILD, ANN)).games == 0


async def test_practice_moves_no_coins_and_counts_only_in_history(db):
    receipt = await play(db, [ANN, BO, CY], result(9000, -4500, -4500), practice=True)
    assert receipt.seats == (Payout(0, 0, 3000),) * 3
    figures = await call(db, stats.stats, GUILD, ANN)
    assert (figures.games, figures.rating, len(figures.coins)) == (0, None, 1)
    assert [past.game.practice for past in (await call(db, stats.history, GUILD, ANN)).games] == [
        True
    ]
    assert await problems(db) == []


async def test_sums_are_exact_past_what_a_float_holds(db):
    await join(db, ANN, BO, CY)
    multiplier = 5 * 4 * 5 * 2**3 * 2**14 * 2
    stake = guilds.MAX_BASE * multiplier * 4
    start = 2**55 + 1
    for account_id in (1, 2, 3):
        await call(db, ledger.issue, GUILD, f"x{account_id}", Reason.GRANT, account_id, start, NOW)
    await play(db, [ANN, BO, CY], result(2 * stake, -stake, -stake, multiplier=multiplier))
    assert await balances(db, ANN, BO) == [3000 + start + 2 * stake, 3000 + start - stake]
    assert (await call(db, stats.stats, GUILD, ANN)).best_multiplier == 26_214_400
    assert await problems(db) == []


async def test_the_cap_is_on_the_net_of_a_day_and_is_an_entry_of_its_own(db):
    await call(db, guilds.change, GUILD, ADMIN, NOW, computer_cap=1000)
    solo = [ANN, None, None]
    assert (await play(db, solo, result(-400, 200, 200))).seats[0] == (-400, 0, 2600)
    assert await call(db, allowances.cap_left, GUILD, ANN, NOW) == 1400
    receipt = await play(db, solo, result(2000, -1000, -1000))
    assert receipt.seats == ((2000, 600, 4000), (-1000, 0, None), (-1000, 0, None))
    entries = await call(db, ledger.latest, GUILD, ANN, 2)
    assert [(e.reason, e.amount, e.balance) for e in entries] == [
        ("cap", -600, 4000),
        ("game", 2000, 4600),
    ]
    assert entries[0].game_id == entries[1].game_id is not None
    assert (await play(db, solo, result(20, -10, -10))).seats[0] == (20, 20, 4000)
    tomorrow = NOW + timedelta(days=1)
    assert (await play(db, solo, result(20, -10, -10), now=tomorrow)).seats[0] == (20, 0, 4020)
    assert await problems(db) == []


async def test_with_two_people_only_the_computers_share_is_capped(db):
    await call(db, guilds.change, GUILD, ADMIN, NOW, computer_cap=100)
    for players, ended, capped in [
        ([ANN, BO, None], result(800, -500, -300), [200, 0, 0]),
        ([ANN, BO, None], result(-800, 500, 300), [0, 0, 0]),
        ([None, BO, ANN], result(-900, 500, 400), [0, 400, 100]),
    ]:
        assert [seat.capped for seat in (await play(db, players, ended)).seats] == capped
    assert await problems(db) == []


async def test_lowering_the_cap_takes_back_no_more_than_the_game_won(db):
    await play(db, [ANN, None, None], result(2000, -1000, -1000))
    await call(db, guilds.change, GUILD, ADMIN, NOW, computer_cap=0)
    assert (await play(db, [ANN, None, None], result(20, -10, -10))).seats[0] == (20, 20, 5000)
    assert (await play(db, [ANN, None, None], result(-20, 10, 10))).seats[0] == (-20, 0, 4980)


async def test_a_debit_waits_for_the_payout_even_if_the_seats_are_freed_first(db):
    game_id = await sit(db, [ANN, BO, CY])
    await call(db, grants.take, GUILD, ADMIN, ANN, 2500, 1, NOW)
    async with db.write() as tx:
        await tables.save(tx, game_id, GUILD, {}, [])
        await finish(tx, game_id, result(-2000, 1000, 1000), NOW)
    assert await balances(db, ANN, BO) == [0, 4000]
    assert await problems(db) == []


async def test_stats_and_history(db):
    for ended in [
        result(40, -20, -20, bombs=(2, 1, 0), spring=True, multiplier=16),
        result(10, -20, 10, landlord=1),
        result(-80, 40, 40, multiplier=64, spring=True),
    ]:
        await play(db, [ANN, BO, CY], ended)
    ann = await call(db, stats.stats, GUILD, ANN)
    assert (ann.landlord_games, ann.landlord_wins, ann.peasant_games, ann.peasant_wins) == (
        2,
        1,
        1,
        1,
    )
    assert (ann.bombs, ann.springs, ann.best_multiplier) == (2, 1, 16)
    assert (ann.streak, ann.best_streak, ann.rated_games) == (-1, 2, 3)
    assert [coins for _, coins in ann.coins] == [3000, 3040, 3050, 2970]
    pages = [await call(db, stats.history, GUILD, ANN, number, 2) for number in (0, 1, 99)]
    assert [[(g.net, g.won) for g in page.games] for page in pages] == [
        [(-80, False), (10, True)],
        [(40, True)],
        [(40, True)],
    ]
    assert (pages[2].number, pages[2].pages, pages[2].total) == (1, 2, 3)
    assert await call(db, stats.stats, OTHER_GUILD, ANN) is None
    assert await call(db, stats.history, OTHER_GUILD, ANN) == stats.History((), 0, 1, 0)
