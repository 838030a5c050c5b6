"""Games across workers, through each kind of failure. tests/bench/chaos.py is the long form."""

import asyncio
import signal

from tests.support.databases import postgres, postgres_url  # noqa: F401
from tests.support.loopback.deployment import PATIENCE_S
from tests.support.loopback.player import PLAY
from tests.support.processes import set_login_limit
from tests.support.workers import JOINED, open_workers


async def all_go_on(parties):
    await asyncio.gather(*(party.goes_on() for party in parties))


async def test_games_outlive_each_failure_and_are_paid_once(
    postgres,  # noqa: F811
    postgres_url,  # noqa: F811
    monkeypatch,
):
    set_login_limit(monkeypatch, max_concurrency=16)
    async with open_workers(postgres_url, 2, shards=3) as group:
        server = group.server
        parties = [await group.party(shard=shard) for shard in range(3)]
        await asyncio.gather(*(party.reach("play") for party in parties))
        secrets = [secret for party in parties for secret in await group.secrets(party)]

        await group.launch(JOINED)
        await group.even()
        await all_go_on(parties)

        await (await group.holder(0)).kill()
        await group.even()
        await all_go_on(parties)

        frozen = await group.holder(1)
        (other,) = set(group.running) - {frozen}
        frozen.process.send_signal(signal.SIGSTOP)
        await group.even([other])
        # The frozen worker's sessions are sent these clicks too, and it reads them on waking.
        await all_go_on(parties)
        before = [await party.actions() for party in parties]
        frozen.process.send_signal(signal.SIGCONT)
        await group.says(frozen, "will join again")
        await group.even()
        assert [await party.actions() for party in parties] == before
        await all_go_on(parties)

        holdings, logins = await group.even(), server.counters.identifies
        await asyncio.to_thread(postgres.stop, "immediate")
        user, panel = await parties[1].offered(PLAY, "Pass")
        click = await (
            user.choose(panel, PLAY, panel.control(PLAY).options[0]["value"])
            if panel.control(PLAY)
            else user.click(panel, "Pass")
        )
        assert "can't" in await parties[1].told(click)
        await asyncio.to_thread(postgres.start)
        assert (await group.even(), server.counters.identifies) == (holdings, logins)
        await all_go_on(parties)

        assert await other.terminate(PATIENCE_S) == 0
        assert len((await group.roster()).workers) == 1
        await group.even()
        await asyncio.gather(*(party.finish() for party in parties))

        status, said = await group.ddz("audit")
        assert status == 0, said
        assert server.counters.requests["sync"] == 1
        server.assert_clean()
        group.assert_discreet(*secrets)
