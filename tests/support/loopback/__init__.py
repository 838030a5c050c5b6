"""A strict stand-in for Discord on 127.0.0.1, REST and gateway, for a real bot process.

    async with Loopback(Strictness.unthrottled()) as server:
        channel = server.add_channel()
        ann, bo, cy = (server.add_user(name) for name in ("Ann", "Bo", "Cy"))
        async with BotProcess(server, tmp_path / "ddz.sqlite3") as bot:
            lobby = await (await ann.slash(channel, "ddz")).reply()
            click = await bo.click(lobby, "Join")          # click.answer, click.latency
            await cy.click(lobby, "Join")
            panel = await server.until(lambda: ann.find("Ready"))
            await bot.restart()                            # kill -9, start, wait until ready
            await ann.click(panel, "Ready")
        server.assert_clean()

Acting: `slash`, `click`, `choose`, `autocomplete` and `submit` return after the first answer, or
after 3 s with `answer` None; `wait=False` returns at once, and `asyncio.gather` races them. What
Discord's client would not send raises `Refused`. To click a control that has gone, keep
`message.control(label)` and pass it with `force=True`. `say` types. `play_games` plays whole games,
and `Player` with `open_table` does so in the background.

Looking: messages are live objects that hold their current state only. `channel.messages` and
`channel.find` cover public ones; `user.messages` and `user.find` cover DMs and ephemeral ones. For
history or timing, append a function to `server.hooks` (each `Change`) or `server.request_hooks`
(each `Call`). Under load, pass `keep_files=False`, and prefer hooks to many `until`s.

Strictness: each field of `server.strict` can be changed or turned off at any time, and
`upload_delay=(0.3, 0.8)` slows uploads. `server.skip(seconds)` ages tokens and rate windows.
`server.counters` has the totals, and `server.violations` says what the bot did wrong:
    payload, permission, missing_attachment, privileged_intent, unknown_route, global_rate,
    channel_rate, token_rate, unanswered, late_answer, second_answer, expired_token,
    unanswered_token, wrong_message, ephemeral_by_channel

Faults: `server.faults.inject(503, "edit", "webhook_edit", count=2)`, likewise 429, 500, "reset" and
"hang"; `rest.py` names the routes. `Faults` has the others, from `kill_tokens` to `kick_bot`.

`deployment.py` has the real bot ready to use, with parties who play up to a given moment.
"""

from tests.support.loopback.limits import Refused, Strictness
from tests.support.loopback.player import Player, open_table, play_games
from tests.support.loopback.process import BotProcess
from tests.support.loopback.server import Loopback

__all__ = ["BotProcess", "Loopback", "Player", "Refused", "Strictness", "open_table", "play_games"]
