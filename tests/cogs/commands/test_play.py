"""The panel's controls, typing, and the clock, on a known deal."""

import pytest

from cogs.screens import moves
from tests.support.fixed_deals import click_old, rig
from tests.support.simulated_bot import CHOOSE, all_of, control, controls, labels, private_text

PICK = "Or pick"


@pytest.fixture(autouse=True)
def _known_deal(monkeypatch):
    rig(monkeypatch)


def actions(sim):
    return [str(action) for action in sim.table.state.game.actions]


async def test_each_phase_offers_just_what_the_rules_allow(sim):
    ann, bo, cy = sim.players
    await sim.fill()
    assert labels(ann.panel) == ["Ready", "Ready face up ×5", "Leave", "Change the mode"]
    for person in sim.players:
        await person.click("Ready")
    for cards, factor in ((6, 4), (12, 3), (17, 2)):
        assert labels(ann.panel) == [f"Go face up ×{factor}"]
        assert f"Your {cards} cards" in all_of(ann.panel)
        await sim.wait(2)
    assert labels(ann.panel) == ["Call", "Don't call", "Say something"]
    assert labels(bo.panel) == ["Say something"]
    assert "Bottom cards" not in all_of(ann.panel)
    await ann.click("Call")
    assert labels(bo.panel) == ["Rob ×2", "Don't rob", "Say something"]
    await bo.click("Don't rob")
    await cy.click("Don't rob")
    assert labels(ann.panel) == ["Double ×2", "Don't double", "Go face up ×2", "Say something"]
    await bo.click("Double")
    assert "doubled" not in sim.table_message.content + ann.panel.content
    await ann.click("Don't double")
    await cy.click("Don't double")
    assert "**bo** · 17 cards · doubled ×2" in sim.table_message.content
    assert ann.can(CHOOSE)
    assert not ann.can("Pass")
    assert "**ann** to play · ⏱️ 40 s, ends <t:" in sim.table_message.content


async def test_a_hand_is_public_only_once_face_up(sim):
    ann, bo, _ = sim.players
    await sim.text_only()
    await sim.start_play()
    hand = "Red Joker Black Joker K Q Q Q J J J 10 10 10 9 9 9 8 8 8 7 3"
    assert f"Your hand: **{hand}**" in ann.panel.content
    assert hand not in sim.table_message.content + bo.panel.content
    assert [len(m.attachments) for m in (sim.table_message, ann.panel)] == [1, 0]
    await ann.click("Go face up")
    assert all(f"Face up: {hand}" in m.content for m in (sim.table_message, bo.panel))


async def test_a_late_reveal_is_refused_rather_than_worth_less(sim):
    ann = sim.players[0]
    await sim.fill()
    for person in sim.players:
        await person.click("Ready")
    old = ann.panel
    await sim.wait(2)
    assert "out of date" in private_text(await click_old(ann, "Go face up ×4", old))
    await ann.click("Go face up ×3")
    assert actions(sim) == ["0 reveal 12"]


async def test_a_repeated_click_changes_nothing(sim):
    ann, bo, cy = sim.players
    await sim.deal()
    old = ann.panel
    await ann.click("Call")
    assert "out of date" in private_text(await click_old(ann, "Call", old))
    assert "no seat at this table" in private_text(
        await sim.person("di").click("My hand", sim.table_message)
    )
    await bo.click("Don't rob")
    await cy.click("Don't rob")
    old = bo.panel
    await ann.click("Double")
    await click_old(bo, "Double", old)
    assert "out of date" in private_text(await click_old(bo, "Don't double", old))
    assert actions(sim)[3:] == ["0 double", "1 double"]


async def test_the_picker_makes_a_play_that_the_menu_has_no_room_for(sim):
    ann = sim.players[0]
    await sim.start_play()
    listed = [option["value"] for option in control(ann.panel, CHOOSE)["options"]]
    assert len(listed) == 25
    wanted = next(
        p for p in sim.table.state.view(0).game.legal_plays()[::-1] if p.ranks not in listed
    )
    cards = [option["value"] for option in control(ann.panel, PICK)["options"]]
    assert "is not a play" in private_text(await ann.choose(PICK, cards[0], cards[-1]))
    picked = []
    for rank in wanted.ranks:
        picked.append(next(card for card in cards if card[0] == rank and card not in picked))
    await ann.choose(PICK, *picked)
    assert actions(sim)[-1] == f"0 play {wanted.ranks}"


async def test_the_likely_play_is_the_primary_button_and_hint_steps_on_from_it(sim, monkeypatch):
    ann, bo, cy = sim.players
    monkeypatch.setattr(moves, "likely_moves", lambda view: view.legal_plays()[1:3])
    await sim.start_play()
    await ann.type("3")
    await bo.click("Pass")
    assert labels(cy.panel)[:3] == ["Play 8", "Pass", "Hint"]
    assert [c["label"] for c in controls(cy.panel) if c.get("style") == 1] == ["Play 8"]
    assert control(cy.panel, CHOOSE)["options"][0]["label"] == "8"
    for likely in "989":
        await cy.click("Hint")
        assert labels(cy.panel)[0] == f"Play {likely}" and f"Raised: {likely}" in all_of(cy.panel)
    await cy.click("Play ")
    assert actions(sim)[-1] == "2 play 9"


async def test_a_pass_that_wins_for_certain_is_the_primary_button(sim, monkeypatch):
    ann, bo, cy = sim.players
    monkeypatch.setattr(moves, "likely_moves", lambda view: [None, view.legal_plays()[1]])
    await sim.start_play()
    await ann.type("3")
    await bo.click("Pass")
    assert [c["label"] for c in controls(cy.panel) if c.get("style") == 1] == ["Pass"]
    for hint in ("8", "Pass"):
        assert f"**{hint}**" in private_text(await cy.slash("play", cards="hint"))
        assert bool(control(cy.panel, "Play ")) == (hint == "8")


async def test_with_hints_off_no_play_is_suggested(sim):
    await sim.configure(hints=False)
    await sim.start_play()
    panel = sim.on_turn.panel
    assert control(panel, CHOOSE) and not control(panel, "Play ") and not control(panel, "Hint")


@pytest.mark.parametrize("auto_pass", [True, False])
async def test_one_who_cannot_beat_the_table_is_told_privately_and_passed_for(sim, auto_pass):
    ann, bo, cy = sim.players
    await sim.start_play()
    await bo.slash("preferences", **{"auto-pass": auto_pass})
    await ann.type("3")
    await bo.click("Pass")
    await cy.type("2222")
    await ann.click("Pass")
    assert labels(bo.panel)[0] == "Pass" and not bo.can(CHOOSE)
    assert "You can't beat" in bo.panel.content
    assert "can't beat" not in all_of(sim.table_message)
    await sim.wait(5)
    assert sim.on_turn is (cy if auto_pass else bo)


async def test_each_typed_mistake_has_its_own_reply_and_plays_nothing(sim):
    ann, bo, _ = sim.players
    assert "not at a table" in await ann.type("33")
    await sim.start_play()
    before = actions(sim)
    for person, typed, reply in (
        (ann, "3点见", "can't read “3点见”"),
        (ann, "*hello*", r"can't read “\*hello\*”"),
        (ann, "X", "means different cards"),
        (ann, "王", "Which joker?"),
        (ann, "33333", "doesn't have that many of 3"),
        (ann, "3 " * 150, "too long"),
        (ann, "44", "**4 4** is not in your hand"),
        (ann, "89", "**8 9** is not a play"),
        (ann, "pass", "can't pass"),
        (ann, "call", "can't do that"),
        (bo, "3", "not your turn"),
    ):
        assert reply in await person.type(typed)
    assert actions(sim) == before
    await ann.type("K")
    assert "**7** doesn't beat **K**" in await bo.type("7")


async def test_play_command_suggests_plays_that_it_accepts(sim):
    ann, bo, _ = sim.players
    await sim.start_play()

    async def suggested(person, typed):
        choices = await person.member.autocomplete(sim.channel, "play", "cards", typed)
        return [choice["value"] for choice in choices]

    assert len(await suggested(ann, "")) == 25
    assert await suggested(ann, "hello") == []
    assert await suggested(bo, "") == []
    assert (await suggested(ann, "对十"))[0] == "10 10"
    assert private_text(await ann.slash("play", cards="10 10")) == "✅ 10 10"
    assert await suggested(bo, "不要") == ["pass"]
    await bo.member.user.slash("play", cards="pass")
    assert actions(sim)[-2:] == ["0 play TT", "1 pass"]


async def test_the_counter_and_the_plays_so_far_are_the_seats_own(sim):
    ann, bo, _ = sim.players
    await sim.text_only()
    await sim.start_play()
    await ann.type("888+3")
    assert "Still out: 2×4  A×4  K×3  Q×1  J×1  10×1  9×1  8×1  7×3  6×4" in ann.panel.content
    assert "10×4  9×4  8×1  7×2\n" in bo.panel.content
    said = private_text(await bo.click("Plays so far"))
    assert said.splitlines()[1:] == ["ann: **8 8 8 + 3** (Trio with single)"]


async def test_a_phrase_shows_at_the_seat_and_leaves_the_mover_alone(sim):
    ann, bo, _ = sim.players
    await sim.start_play()
    before = ann.panel.content
    await bo.choose("Say something", "hurry")
    assert "💬 Hurry up, please!" in sim.table_message.content
    assert "Hurry up" in sim.table_message.attachments[0].description
    assert ann.panel.content == before
    assert "Slow down" in private_text(await bo.choose("Say something", "hurry"))
    await sim.wait(6)
    await ann.type("3")
    assert "💬" not in sim.table_message.content


async def test_two_timeouts_hand_the_seat_to_auto_play_until_its_player_acts(sim):
    ann, bo, cy = sim.players
    await sim.start_play()
    await sim.wait(40)
    assert actions(sim)[-1] == "0 play 3"
    for person in (bo, cy):
        await person.click("Pass")
    assert "auto-play" not in sim.table_message.content
    await sim.wait(40)
    assert actions(sim)[-1] == "0 play 7"
    assert "**ann** · Landlord · 18 cards · auto-play" in sim.table_message.content
    for person in (bo, cy):
        await person.click("Pass")
    await ann.type("K")
    assert "auto-play" not in sim.table_message.content


async def test_auto_play_by_button_can_be_stopped(sim):
    bo = sim.players[1]
    await sim.start_play()
    await bo.click("Auto-play")
    await sim.on_turn.type("3")
    await sim.wait(3)
    assert actions(sim)[-1].startswith("1 ")
    await bo.click("Stop auto-play")
    assert bo.can("Auto-play")


async def test_a_leaver_is_played_for_and_still_paid(sim):
    ann = sim.players[0]
    await sim.start_play()
    assert "still win or pay" in private_text(await ann.slash("leave"))
    assert "already at" in private_text(await ann.slash("ddz"))
    state = await sim.play_out(sim.players[1:])
    assert await ann.balance() == 3000 + state.receipt.seats[0].change != 3000


async def test_a_nudge_comes_halfway_and_goes_with_the_turn(sim):
    ann, bo, _ = sim.players
    await bo.slash("preferences", nudges=False)
    await sim.start_play()
    await sim.wait(19)
    assert len(ann.dms) == 1
    await sim.wait(11)
    assert [m.content.split(".")[0] for m in ann.dms[1:]] == ["⏰ Your turn: 20 seconds left"]
    await ann.type("3")
    await sim.wait(30)
    assert [len(person.dms) for person in sim.players] == [1, 1, 1]


async def test_every_label_can_be_typed_and_a_pass_declines(sim):
    ann, bo, cy = sim.players
    await sim.fill()
    for person, typed in ((ann, "明牌開始 ×5"), (bo, "Ready"), (cy, "准备")):
        assert await person.type(typed) is None
    assert labels(bo.panel) == ["Go face up (stays ×5)"]
    await cy.type("Go face up")
    await sim.wait(6)
    for person, typed in (
        (ann, "pass"),
        (bo, "Call"),
        (cy, "Rob ×2"),
        (bo, "不要"),
        (bo, "加倍x2"),
    ):
        assert await person.type(typed) is None
    assert actions(sim) == [
        *("0 reveal 0", "2 reveal 6", "0 no-call", "1 call", "2 rob", "1 no-rob", "1 double")
    ]
