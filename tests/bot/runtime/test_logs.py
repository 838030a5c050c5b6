import asyncio
import gc
import io
import logging

import aiohttp
import pytest

from bot.ai import player, sensible
from bot.ai.level import Level
from bot.rules.game import finish_dealing, new_game
from bot.rules.shuffle import new_seed
from bot.rules.view import view
from bot.runtime.logs import Discreet, log_loop_error
from bot.settings import Settings
from tests.games import deal_of

TOKEN = "MTAx.not-a-token.at_all"
log = logging.getLogger("cogs.somewhere")


def dealt():
    return finish_dealing(new_game(deal_of("3456789TJQKA2")))


@pytest.fixture
def written():
    database = "postgresql://ddz:p%40ss-word@127.0.0.1/ddz"
    handler = logging.StreamHandler(io.StringIO())
    handler.setFormatter(Discreet(Settings(_env_file=None, token=TOKEN, database=database)))
    logging.root.addHandler(handler)
    yield handler.stream.getvalue
    logging.root.removeHandler(handler)


@pytest.mark.parametrize(
    ("text", "secret"),
    [
        ("Authorization: Bot {}", TOKEN),
        ("postgresql://ddz:{}@127.0.0.1", "p%40ss-word"),
        ("password='{}'", "p@ss-word"),
        ("POST /api/v10/interactions/12/{}/callback", "any-token"),
        ("url='/api/v10/webhooks/34/{}?wait=1'", "any-token"),
        ("token={}", "aW50ZXJhY3Rpb246MTIz"),
        ("seed='{}'", "0f" * 32),
    ],
)
def test_a_secret_is_hidden_in_a_line_and_in_a_traceback(written, text, secret):
    log.warning("%s", text.format(secret), exc_info=OSError(text.format(secret)))
    assert secret not in written()
    assert written().count(text.format("[hidden]")) == 2


async def test_a_failed_request_does_not_show_its_token(written, server):
    token = new_seed()[:40]
    async with aiohttp.ClientSession(raise_for_status=True) as session:
        with pytest.raises(aiohttp.ClientResponseError, match=token) as raised:
            await session.get(f"{server.api_url}/webhooks/1/{token}/messages/@original")
    log.error("It failed", exc_info=raised.value)
    assert "/webhooks/1/[hidden]/messages" in written()


def test_a_traceback_shows_where_and_what_kind_but_not_the_cards(written):
    game = dealt()
    hand = view(game, 0).hand
    try:
        try:
            {}[hand]
        except KeyError as error:
            raise ExceptionGroup(hand, [ValueError(game)]) from error
    except ExceptionGroup:
        log.exception("It failed")
    for kept in ("test_logs.py", "{}[hand]", "KeyError", "ValueError", "ExceptionGroup"):
        assert kept in written()
    assert hand not in written()
    assert "Card(" not in written()


def test_a_failing_computer_player_does_not_show_its_hand(written, monkeypatch):
    game = dealt()
    seen = view(game, game.turn)
    monkeypatch.setattr(sensible, "bid", lambda seen: int(seen.hand + "!"))
    player.decide(seen, Level.EASY, 0)
    assert "A computer player failed" in written()
    assert seen.hand not in written()


async def test_a_forgotten_task_does_not_show_its_error(written):
    async def fail(hand):
        raise ValueError(hand)

    hand = view(dealt(), 0).hand
    asyncio.get_running_loop().set_exception_handler(log_loop_error)
    await asyncio.wait([asyncio.create_task(fail(hand))])
    await asyncio.sleep(0)
    gc.collect()
    assert "never retrieved" in written()
    assert hand not in written()


def test_an_unreachable_gateway_is_one_line(written):
    logging.getLogger("discord.shard").error("Retrying", exc_info=OSError("No route to host"))
    (line,) = written().splitlines()
    assert line.endswith("Retrying (OSError: No route to host)")
