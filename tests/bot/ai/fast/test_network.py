import numpy as np

from bot.ai.brain import scratch, stream
from bot.ai.fast import layers, network
from bot.ai.fast.belief import GUESS_SHAPE, guess, redeal
from bot.ai.fast.cards import size
from bot.ai.fast.features import LIST_SIZE
from bot.ai.fast.state import BOTTOM, HAND, TURN
from bot.ai.position import pack, pack_cards, state_of, unpack
from bot.rules.cards import holds
from bot.rules.view import view
from tests.bot.ai.games import after, dealt, random_positions, to_move


def matrices(weights):
    flat = (weights.astype(np.uint32) << 16).view(np.float32)
    ends = np.cumsum([rows * columns for rows, columns in layers.SHAPES])[:-1]
    return [p.reshape(s) for p, s in zip(np.split(flat, ends), layers.SHAPES, strict=True)]


def dense(units, layer):
    return np.maximum(units, 0) @ layer[:-1] + layer[-1]


def test_the_kernels_compute_what_plain_matrices_do(brain):
    weights, (ints, floats) = brain.learned.play, scratch()
    w = matrices(weights)

    def inputs(at, layer):
        assert ints[at + 1] == len(layer) and ints[at] + 2 <= LIST_SIZE
        return layer[ints[at + 2 : at + 2 + ints[at]]].sum(axis=0)

    for game in random_positions(seed=1, games=3):
        state = state_of(view(game, all_open=True))
        cards, shape = brain.options(state)[0][-1]
        prospects, plays = network.look(weights, state, ints, floats)
        score = network.score(weights, state, cards, shape, plays, ints, floats)
        result, points = network.judge(weights, state, ints, floats)
        seat = inputs(network.SEAT_LIST, w[0])
        joint = dense(seat, w[1]) + inputs(network.MOVE_LIST, w[3])
        won, bonus = dense(dense(dense(inputs(network.TABLE_LIST, w[6]), w[7]), w[8]), w[9])
        plain = *np.tanh(dense(seat, w[2])), *dense(dense(joint, w[4]), w[5]), np.tanh(won), bonus
        np.testing.assert_allclose((prospects, score, result, points - result), plain, atol=1e-3)


def test_the_policy_reads_nothing_of_how_the_hidden_cards_are_split(brain):
    """In training it is handed the true state, so this is what keeps it honest."""
    for game in random_positions(seed=2, games=5):
        true, seen = state_of(view(game, all_open=True)), state_of(to_move(game))
        assert true[HAND] == pack_cards(game.hands[game.landlord])
        for a, b in zip(brain.options(true), brain.options(seen), strict=True):
            np.testing.assert_array_equal(a, b)


def test_guessed_hands_fit_everything_the_seat_has_seen(brain):
    table, rng = np.empty(GUESS_SHAPE), stream(0)
    for game in random_positions(seed=3, games=5):
        true = state_of(view(game, all_open=True))
        state = true.copy()
        guess(brain.learned.belief, state, 1.0, table, *scratch())
        redeal(state, table, rng)
        hands, real = state[HAND : HAND + 3], true[HAND : HAND + 3]
        assert [size(hand) for hand in hands] == [size(hand) for hand in real]
        assert hands.sum() == real.sum() and hands[true[TURN]] == real[true[TURN]]
        assert holds(unpack(hands[0]), unpack(true[BOTTOM]))


def test_with_no_trust_in_the_guesser_the_cards_fall_as_in_a_fair_shuffle(brain):
    state = state_of(to_move(after(dealt("3", "R", bottom="456"))))
    table, rng = np.empty(GUESS_SHAPE), stream(0)
    guess(brain.learned.belief, state, 0.0, table, *scratch())
    both = 0
    for _ in range(4000):
        redeal(state, table, rng)
        both += state[HAND + 1] & pack("BR") == pack("BR")
    assert abs(both / 4000 - 17 / 34 * 16 / 33) < 0.02
