"""Where programs that use `bot.client` get the database that it takes."""

from data.db.database import Database
from data.db.transaction import Tx
from data.errors import ClaimLost, InUse, SetupError, StorageError

__all__ = ["ClaimLost", "Database", "InUse", "SetupError", "StorageError", "Tx"]
