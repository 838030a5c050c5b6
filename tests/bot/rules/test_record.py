import json
import re
from dataclasses import replace

import pytest

from bot.rules.record import BrokenRecord, read_deal, read_proof, replay, verdict, write_deal
from tests.games import cases, deal_of, proof_of, random_game, record_of

RECORD = cases()[0]
PROOF = write_deal(deal_of(), proof_of(1))["proof"]


def test_400_games_get_the_verdicts_of_an_independent_referee():
    expected = cases("games.expected.jsonl")
    assert len(expected) == 400
    assert [verdict(record) for record in cases()] == expected


@pytest.mark.parametrize("seed", range(30))
def test_a_record_gives_back_its_game(seed):
    game = random_game(seed)
    record = json.loads(json.dumps(record_of(game, proof_of(seed))))
    assert replay(record).game == game
    assert read_proof(record) == proof_of(seed)
    assert verdict(record)["fair"] is True


def test_a_record_keeps_the_reveal_variant():
    deal = replace(deal_of(), reveal_before_deal_only=True)
    assert read_deal(write_deal(deal)) == deal


def test_further_keys_are_allowed():
    assert verdict(RECORD | {"note": [1]}) == verdict(RECORD)


def test_the_ranks_of_a_play_may_stand_in_any_order():
    actions = [action.replace("444TT", "T4T44") for action in RECORD["actions"]]
    assert verdict(RECORD | {"actions": actions}) == verdict(RECORD)


def test_a_game_cut_short_is_unfinished():
    for actions in ([], RECORD["actions"][:-1]):
        assert verdict(RECORD | {"actions": actions}) == {"status": "unfinished"}


def test_an_action_after_the_end_is_illegal():
    actions = [*RECORD["actions"], "0 pass"]
    assert verdict(RECORD | {"actions": actions})["action"] == len(actions) - 1


@pytest.mark.parametrize("action", ["", "3 call", "2 fold", "2 play", "2 play 10", "2 reveal -1"])
def test_what_is_no_action_is_illegal(action):
    record = RECORD | {"actions": ["1 no-call", action]}
    assert verdict(record) == {"status": "illegal", "action": 1}


@pytest.mark.parametrize("key", RECORD)
def test_a_missing_key_is_named(key):
    with pytest.raises(BrokenRecord, match=f'"{key}" is missing'):
        verdict({other: value for other, value in RECORD.items() if other != key})


@pytest.mark.parametrize("key", [*RECORD, "proof", "reveal_before_deal_only"])
@pytest.mark.parametrize("value", [-1, 1.0, "x", [None], {"a": 1}, 10**200, [True] * 3])
def test_a_value_of_the_wrong_sort_is_named(key, value):
    with pytest.raises(BrokenRecord, match=f'^"{key}'):
        verdict(RECORD | {key: value})


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"format": 2}, '"format" must be the number 1'),
        ({"coins": [1, 1, 10**200]}, '"coins" must be at most 100 digits long'),
        ({"bottom": "4s 2s 9h"}, "9h is dealt more than once"),
        ({"bottom": "4s 2s"}, "2 cards where there must be 3"),
        ({"proof": PROOF | {"joins": ["1", "2"]}}, '"proof.joins" must be three strings'),
        ({"proof": PROOF | {"seed": "\ud800"}}, '"proof" must be printable ASCII'),
        ({"proof": PROOF | {"commitment": "\x1b[2J"}}, '"proof" must be printable ASCII'),
    ],
)
def test_a_broken_record_says_why(change, reason):
    with pytest.raises(BrokenRecord, match=re.escape(reason)):
        verdict(RECORD | change)
