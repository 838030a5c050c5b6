"""The file that `ddz train` writes and the computer players read. Needs no numba."""

import zipfile
import zlib
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.ai.fast.layers import AUCTION_NODES, BELIEF_COUNT, STRENGTH_FEATURES, WEIGHT_COUNT

SHIPPED = Path(__file__).with_name("weights.npz")


class BadWeights(Exception):
    pass


class Learned(NamedTuple):
    play: NDArray[np.uint16]  # the policy and the critic, as bfloat16
    belief: NDArray[np.uint16]  # the guesser of hidden hands, as bfloat16
    strength: NDArray[np.float32]  # a linear measure of a hand of 17
    thresholds: NDArray[np.float32]  # the strength that each call or rob needs


_SIZES = (WEIGHT_COUNT, BELIEF_COUNT, STRENGTH_FEATURES, AUCTION_NODES)
_TYPES = (np.uint16, np.uint16, np.float32, np.float32)


def load(path: Path = SHIPPED) -> Learned:
    """Raises BadWeights, with the reason. The kernels check no bounds, so every size is checked."""
    try:
        with path.open("rb") as file, np.lib.npyio.NpzFile(file) as archive:
            arrays = [np.asarray(archive[name]) for name in Learned._fields]
    except OSError as error:
        raise BadWeights(f"{path} cannot be read: {error.strerror}") from None
    except (ValueError, KeyError, EOFError, zipfile.BadZipFile, zlib.error):
        raise BadWeights(f"{path} is damaged, or not a file of weights from ddz train") from None
    for name, array, size, kind in zip(Learned._fields, arrays, _SIZES, _TYPES, strict=True):
        if array.shape != (size,) or array.dtype != kind:
            raise BadWeights(f"{path}: the {name} weights are for another version's networks")
    return Learned(*arrays)


def save(path: Path, learned: Learned) -> None:
    write_arrays(path, learned._asdict())


def write_arrays(path: Path, arrays: dict[str, NDArray[np.generic]]) -> None:
    """Whole or not at all."""
    partial = path.with_name(path.name + ".partial")
    with partial.open("wb") as file:
        np.savez(file, allow_pickle=False, **arrays)
    partial.replace(path)
