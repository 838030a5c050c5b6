import pytest

from bot.ai import player


@pytest.fixture
def brain():
    """Also makes `decide` use the learned player."""
    return player.shared_brain()
