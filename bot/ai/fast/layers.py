"""The two networks' layers, stored one after another in one flat array of weights.

The policy sees what one seat sees, and scores each move. The critic sees all three hands, and
says who will win. A dense layer's last row is its bias.
"""

from itertools import accumulate

SEAT_FEATURES, MOVE_FEATURES, TABLE_FEATURES = 625, 384, 735
SEAT_WIDTH, JOINT_WIDTH, MOVE_WIDTH = 256, 192, 64
TABLE_WIDTH, CRITIC_WIDTH, CRITIC_TOP = 384, 128, 64

SHAPES = (
    (SEAT_FEATURES, SEAT_WIDTH),
    (SEAT_WIDTH + 1, JOINT_WIDTH),
    (SEAT_WIDTH + 1, 1),
    (MOVE_FEATURES, JOINT_WIDTH),
    (JOINT_WIDTH + 1, MOVE_WIDTH),
    (MOVE_WIDTH + 1, 1),
    (TABLE_FEATURES, TABLE_WIDTH),
    (TABLE_WIDTH + 1, CRITIC_WIDTH),
    (CRITIC_WIDTH + 1, CRITIC_TOP),
    (CRITIC_TOP + 1, 2),
)
(
    SEAT_IN,
    SEAT_TO_JOINT,
    SEAT_OUT,
    MOVE_IN,
    JOINT_TO_MOVE,
    MOVE_OUT,
    TABLE_IN,
    TABLE_TO_CRITIC,
    CRITIC_TO_TOP,
    CRITIC_OUT,
    WEIGHT_COUNT,
) = accumulate((rows * columns for rows, columns in SHAPES), initial=0)

# The guesser: from a seat's features, a log-odds for each rank and count in the next seat's hand.
BELIEF_WIDTH, BELIEF_TOP, BELIEF_UNITS = 256, 128, 64
BELIEF_SHAPES = (
    (SEAT_FEATURES, BELIEF_WIDTH),
    (BELIEF_WIDTH + 1, BELIEF_TOP),
    (BELIEF_TOP + 1, BELIEF_UNITS),
)
BELIEF_IN, BELIEF_TO_TOP, BELIEF_OUT, BELIEF_COUNT = accumulate(
    (rows * columns for rows, columns in BELIEF_SHAPES), initial=0
)

STRENGTH_FEATURES, AUCTION_NODES = 74, 11
