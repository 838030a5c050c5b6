"""Where programs that use `bot.client` get the database that it takes."""

from data.db.database import Database  # noqa: F401
from data.db.transaction import Tx  # noqa: F401
from data.errors import ClaimLost, InUse, SetupError, StorageError  # noqa: F401
