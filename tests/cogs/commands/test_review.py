import asyncio
import json
import re
import threading
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from bot.ai import player
from bot.ai._coach import Reason, Why
from bot.ai.review import Mistake, Review
from bot.cli import app
from bot.records import review_cache as studies
from bot.rules.actions import Verb
from bot.rules.game import Phase
from bot.rules.modes import MODES
from bot.rules.plays import Kind, read_play
from bot.rules.record import verdict as judge
from bot.rules.settle import outcome
from bot.tables import changes
from cogs.interactions.controls import Button, Option, Select, control_id, layout
from cogs.locales.texts import LANGUAGES, words
from cogs.screens import review as screen
from data import games
from tests.games import TO_PLAY, mode_deal, played, proof_of, random_game, record_of
from tests.support import records
from tests.support.admins import attached, press
from tests.support.simulated_bot import control, labels, private_text

NO_GAME = "That game isn't on record here."


def opinion(game):
    """Stands in for the network, whose judgement has tests of its own."""
    chances = tuple(move / len(game.moves) for move in range(len(game.moves) + 1))
    marked = ((0, read_play("22"), 0.12), (3, None, 0.3))
    return Review(chances, tuple(Mistake(i, game.moves[i].seat, *rest) for i, *rest in marked))


@pytest.fixture
def studied(monkeypatch):
    asked = []
    monkeypatch.setattr(player, "_brain", object())
    monkeypatch.setattr(player, "_brains", {(name, False): object() for name in MODES})
    monkeypatch.setattr(studies, "review", lambda game: asked.append(game) or opinion(game))
    return asked


@pytest.fixture
async def over(sim):
    """A finished game. Its moves are made at the table, since clicks would take seconds."""

    def play_out(state):
        while state.game.turn is not None:
            plays = state.view(state.game.turn).game.legal_plays()
            best = max(plays, key=lambda play: len(play.ranks), default=None)
            move = (Verb.PLAY, best.ranks) if best else (Verb.PASS, "")
            state = changes.act(state, state.players[state.game.turn].user_id, *move, None)
        return state

    sim.players[1] = sim.person("bo", global_name="**bo** @everyone")
    await sim.start_play()
    with sim.env._bot_scope():
        ending = asyncio.create_task(sim.table.change(play_out))
    await sim.env.settle()
    return (await ending).view()


async def offer(sim, channel_id, *controls):
    """A message of the bot's with these controls, as another command might send."""
    with sim.env._bot_scope():
        channel = sim.bot.get_partial_messageable(channel_id)
        sending = asyncio.create_task(channel.send("Games", view=layout((controls,))))
    await sim.env.settle()
    return await sending


async def test_a_bystander_steps_through_in_one_private_message(
    sim, over, studied, tmp_path, monkeypatch
):
    di, moves = sim.person("di"), len(over.last.view.moves)
    with monkeypatch.context() as warming_up:
        warming_up.setattr(player, "_brain", None)
        shown = (await di.click("Review", sim.table_message)).response
    assert shown.ephemeral and "Moves 0 to 5 were the bidding" in shown.content
    assert "no chart" in shown.content and len(shown.attachments) == 1
    assert labels(shown) == ["« First", "‹ Back", "Next ›", "Last »", "Download"]
    assert r"\*\*bo\*\*" in shown.content and "@everyone" not in shown.content
    assert control(shown, "‹ Back")["disabled"] and control(shown, "« First")["disabled"]

    await di.click("Last", shown)
    assert "no chart" not in shown.content
    assert "**2 2** was better than" in shown.content and "(+12% chance to win)" in shown.content
    lines, count = shown.content.count("\n"), len(sim.channel.history())

    await sim.restart()
    walk = (
        ("‹", moves - 1),
        ("«", 0),
        ("Next ›", 1),
        ("Next ★", 4),
        ("Next ★", 1),
        ("Last", moves),
    )
    for label, at in walk:
        await di.click(label, shown)
        assert (f"Move {5 + at} of {5 + moves}" in shown.content) == (at > 0)
        assert f"move {5 + at} of {5 + moves}:" in shown.attachments[1].description
        assert f"landlord {round(100 * at / moves)}%" in shown.content
        assert (f"⭐ Move {5 + at}," in shown.content) == (at in (1, 4))
        assert shown.content.count("\n") == lines and len(shown.embeds) == 2
    assert len(sim.channel.history()) == count
    assert len(studied) == 2  # once by each process

    download = await di.click("Download", shown)
    assert "ddz replay" in private_text(download)
    with sim.env.time_context():
        (tmp_path / "game.json").write_bytes(await download.response.attachments[0].read())
    told = CliRunner().invoke(app, ["replay", str(tmp_path / "game.json")]).output
    assert re.findall(r"(\d+)  Seat \d plays", told)[-1] == str(5 + moves)
    judged = CliRunner().invoke(app, ["replay", "--json", str(tmp_path / "game.json")])
    verdict = json.loads(judged.output)
    assert verdict["fair"] is True
    assert verdict["changes"] == [seat.change for seat in over.last.receipt.seats]

    async with sim.database.read() as tx:
        stored = await games.finished(tx, over.guild_id, over.last.id)
    for language in LANGUAGES:
        step = screen.Step(over.guild_id, stored, 0, words(language))
        assert sorted(len(seat.cards) for seat in step.view.seats) == [17, 17, 20]
        assert len(screen.text(step, opinion(step.game))) < 2000


def test_a_marked_move_shows_its_wild_cards():
    game = played(
        mode_deal("wild", "3333444455556668K", wild="K"), *TO_PLAY, "0 play 3456K as 34567"
    )
    people = [SimpleNamespace(name=name, level=None) for name in "abc"]
    step = screen.Step(1, SimpleNamespace(record=record_of(game), players=people), 0, words("en"))
    said = screen.text(step, Review((0.5, 0.4), (Mistake(0, 0, read_play("45678"), 0.1),)))
    assert "3 4 5 6 ★7" in said and "4 5 6 ★7 8" in said


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_reason_has_a_sentence_of_its_own_and_names_stay_text(language):
    game = played(mode_deal("happy", "3"), *TO_PLAY, "0 play 3")
    people = [SimpleNamespace(name=name, level=None) for name in ("a", "*b*", "c")]
    stored = SimpleNamespace(record=record_of(game), players=people)
    step, lines = screen.Step(1, stored, 0, words(language)), set()
    for why in Why:
        for certain, sure in ((False, False), (True, False), (True, True)):
            marked = Mistake(0, 0, None, 0.1, certain, Reason(why, 1, "2", Kind.STRAIGHT, 2), sure)
            said = screen.text(step, Review((0.5, 0.4), (marked,)))
            lines |= {line for line in said.splitlines() if line.startswith("-# ★ ")}
            assert "*b*" not in said and "review-" not in said and "{" not in said
    assert len(lines) == 3 * len(Why) + 1  # and the line that says what ★ means


async def test_only_finished_games_of_this_server_or_ones_own(sim, over, studied, monkeypatch):
    (ann, *_), di = sim.players, sim.person("di")
    game = (over.guild_id, over.last.id)
    doors = (
        Button("Review", control_id("review", *game)),
        Button("Step", control_id("step", *game, 1, "next")),
        Button("Download", control_id("record", *game)),
    )
    own = await ann.click("Review", ann.dms[0])
    assert "were the bidding" in private_text(own)
    assert control(own.response, "Rematch")["custom_id"] == control_id("rematch", *game)

    elsewhere = sim.env.create_guild("Elsewhere")
    abroad = type(ann)(sim, elsewhere.add_member(ann.member.user))
    await di.member.send_dm("hello")
    for who, channel in (
        (di, di.member.user.dm_channel),
        (abroad, elsewhere.create_text_channel("chat")),
    ):
        await offer(sim, channel.id, *doors)
        for door in doors:
            assert private_text(await who.click(door.label, channel.history()[-1])) == NO_GAME

    monkeypatch.setattr(player, "_brain", None)
    for person in sim.players:
        await person.type("rematch")
    await sim.wait(6)
    listed = (Option("Over", str(over.last.id)), Option("Live", str(sim.table.state.game_id)))
    await offer(sim, sim.channel.id, Select("Games", control_id("review", game[0]), listed))
    menu = sim.channel.history()[-1]
    assert private_text(await di.choose("Games", listed[1].value, message=menu)) == NO_GAME
    assert "were the bidding" in private_text(
        await di.choose("Games", listed[0].value, message=menu)
    )


@pytest.mark.parametrize(
    ("mode", "shown"),
    [("wild", "★"), ("two", "set aside: "), ("points", "Points bidding"), ("four", "Four players")],
)
async def test_a_game_of_any_mode_is_reviewed_and_downloaded(sim, studied, mode, shown):
    ann, seats = sim.players[0], len(MODES[mode].seats)
    tried = (random_game(seed, MODES[mode], super_double=True, cap=1) for seed in range(9))
    seed, game = next(pair for pair in enumerate(tried) if pair[1].phase is Phase.OVER)
    record, ended = record_of(game, proof_of(seed, seats=seats)), outcome(game)
    result = records.result(*ended.changes, landlord=ended.landlord)
    players = [ann.id, *[None] * (seats - 1)]
    game_id = await records.play_real(sim.database, players, record, result, guild=sim.guild.id)
    listed = (await ann.slash("history")).response
    review = (await ann.choose("Review", message=listed)).response
    assert shown in review.content and review.content.count("🌾") == seats - 1
    assert ("peasants" in review.content) == (seats > 2) and len(review.attachments) == 2
    if mode == "wild":
        at = next(i for i, action in enumerate(game.actions) if " as " in action.ranks)
        moved = at + 1 - (len(game.actions) - len(game.moves))
        step = await press(ann, review, control_id("step", sim.guild.id, game_id, moved, "next"))
        assert re.search(f"▶️ Move {at} of .*★", step)
    await ann.click("Last", review)
    assert f"Move {len(game.actions) - 1} of {len(game.actions) - 1}" in review.content
    download = (await ann.click("Download", review)).response
    assert judge(json.loads(attached(sim, download)))["fair"] is True


async def test_a_failed_study_is_logged_once(studied, monkeypatch, caplog):
    monkeypatch.setattr(studies, "review", lambda game: 1 / 0)
    reviews = studies.ReviewCache()
    assert [await reviews.study(1, random_game(1)) for _ in range(2)] == [None, None]
    assert caplog.text.count("could not be reviewed") == 1


class Numbered(int):
    """Stands in for a game."""

    mode = MODES["happy"]


async def test_studies_take_turns_and_only_a_few_are_kept(studied, monkeypatch):
    all_asked, threads = threading.Event(), set()

    def slowly(game):
        threads.add(threading.current_thread())
        all_asked.wait(60)
        studied.append(game)
        return game

    monkeypatch.setattr(studies, "review", slowly)
    monkeypatch.setattr(studies, "_MOST_KEPT", 3)
    reviews = studies.ReviewCache()
    asked = asyncio.gather(*(reviews.study(n, Numbered(n)) for n in (1, 1, 2, 3, 4)))
    asyncio.get_running_loop().call_soon(all_asked.set)
    await asked
    assert (studied, len(threads)) == ([1, 2, 3, 4], 1)
    assert [await reviews.study(n, Numbered(n)) for n in (4, 1)] == [4, 1]
    assert studied == [1, 2, 3, 4, 1]


async def test_a_slow_study_is_not_waited_for_and_not_lost(studied, monkeypatch, fake_clock):
    finish = threading.Event()
    monkeypatch.setattr(studies, "review", lambda game: finish.wait(60) and game)
    reviews = studies.ReviewCache()
    asyncio.get_running_loop().call_soon(fake_clock.skip, studies.PATIENCE_S)
    assert await reviews.study(1, Numbered(7)) is None
    finish.set()
    assert await reviews.study(1, Numbered(7)) == 7
