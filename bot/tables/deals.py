"""Where a table's games come from."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Literal

from bot.rules.game import Deal
from bot.rules.shuffle import Proof, commitment, shuffled_deal
from bot.tables.view import PublicFacts, Stage


class DealSource(ABC):
    @abstractmethod
    def deal(self, table: PublicFacts, coins: tuple[int, ...]) -> tuple[Deal, Proof | None]:
        """The table's next deal, and what lets anyone check it afterwards."""

    @abstractmethod
    def published(self, table: PublicFacts) -> tuple[str, str | None]:
        """The commitment that players are shown, and the seed once they may know it."""


@dataclass(frozen=True)
class CommittedSeed(DealSource):
    """It serves one game and that game's redeals, since a result publishes the seed."""

    seed: str = field(repr=False)
    kind: Literal["seed"] = "seed"

    def deal(self, table: PublicFacts, coins: tuple[int, ...]) -> tuple[Deal, Proof]:
        joins, settings = tuple(str(player.join_id) for player in table.players), table.settings
        proof = Proof(
            self.seed, commitment(self.seed), joins, table.deal_number + 1, settings.tasks
        )
        variant = settings.reveal_before_deal_only
        return shuffled_deal(proof, table.base, coins, variant, table.mode), proof

    def published(self, table: PublicFacts) -> tuple[str, str | None]:
        return commitment(self.seed), self.seed if table.stage is Stage.OVER else None
