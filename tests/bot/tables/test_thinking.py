from bot.ai import player
from bot.ai.level import Level
from bot.rules.actions import Action, Verb
from bot.rules.game import Phase
from bot.tables import thinking
from bot.tables.thinking import Thinker
from tests.support.tables import harness, opening  # noqa: F401


async def test_thought_shrinks_under_load_and_comes_back(monkeypatch):
    now_s, shares = 0.0, []

    def decide(*_, may_reveal, share):
        nonlocal now_s
        now_s += 0.03 * share
        shares.append(share)

    async def think_every(gap_s, times):
        nonlocal now_s
        for _ in range(times):
            now_s += gap_s
            await think(None, Level.EXPERT, 0)

    monkeypatch.setattr(thinking, "decide", decide)
    think = Thinker(lambda: now_s)
    await think_every(1, 10)
    assert set(shares) == {1}
    await think_every(0.01, 400)
    assert 0 < 0.03 * shares[-1] / (0.01 + 0.03 * shares[-1]) < 0.25
    await think_every(10, 1)
    assert shares[-1] == 1


def test_a_computer_that_goes_face_up_then_leads(harness):  # noqa: F811
    async def think(seen, level, seed):
        if seen.phase is Phase.PLAY and Verb.REVEAL in seen.allowed:
            return Action(seen.seat, Verb.REVEAL, seen=len(seen.cards))
        bids = seen.allowed & {Verb.CALL, Verb.ROB}
        return Action(seen.seat, *bids) if bids else player.decide(seen, Level.EASY, seed)

    harness.service.dependencies.think = think
    table = harness.all_ready(harness.run(harness.service.open(opening(1, computers=2))))
    harness.until(lambda: table.state.game and table.state.game.moves)
    game = table.state.game
    assert game.is_face_up(game.landlord) and game.moves[0].seat == game.landlord
