"""SOAP (Vyas et al., 2024): Adam in the eigenbasis of each layer's gradient covariance."""

import numpy as np

from bot.ai.fast.jit import Floats

_MOMENTUM, _VARIANCE_DECAY, _COVARIANCE_DECAY = 0.9, 0.99, 0.97
_COVARIANCE_EVERY, _BASIS_EVERY = 4, 80


def new_memory(rows: int, columns: int) -> dict[str, Floats]:
    return {
        "mean": np.zeros((rows, columns), np.float32),
        "variance": np.zeros((rows, columns), np.float32),
        "left": np.zeros((rows, rows), np.float32),
        "right": np.zeros((columns, columns), np.float32),
        "left_basis": np.eye(rows, dtype=np.float32),
        "right_basis": np.eye(columns, dtype=np.float32),
    }


def _rebase(memory: dict[str, Floats]) -> None:
    turns = []
    for side in ("left", "right"):
        basis = np.linalg.eigh(memory[side].astype(np.float64))[1].astype(np.float32)
        turns.append(memory[f"{side}_basis"].T @ basis)
        memory[f"{side}_basis"] = np.ascontiguousarray(basis)
    left, right = turns
    memory["mean"] = left.T @ memory["mean"] @ right
    memory["variance"] = (left * left).T @ memory["variance"] @ (right * right)


def direction(memory: dict[str, Floats], gradient: Floats, step: int) -> Floats:
    """The change to subtract from a layer, before the learning rate. Steps count from 0."""
    if step % _COVARIANCE_EVERY == 0:
        memory["left"] = _COVARIANCE_DECAY * memory["left"] + gradient @ gradient.T
        memory["right"] = _COVARIANCE_DECAY * memory["right"] + gradient.T @ gradient
    if step % _BASIS_EVERY == 0 or step in (8, 20, 40):
        _rebase(memory)
    left, right = memory["left_basis"], memory["right_basis"]
    turned = left.T @ gradient @ right
    memory["mean"] += (1 - _MOMENTUM) * (turned - memory["mean"])
    # The small constant keeps unused units out of the slow subnormal range.
    memory["variance"] += (1 - _VARIANCE_DECAY) * (turned * turned + 1e-20 - memory["variance"])
    scale = np.sqrt(memory["variance"] / (1 - _VARIANCE_DECAY ** (step + 1))) + 1e-9
    change: Floats = left @ (memory["mean"] / scale) @ right.T
    return change
