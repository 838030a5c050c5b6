from tests.support.databases import db, postgres, postgres_url, target
from tests.support.members import members

__all__ = ["db", "members", "postgres", "postgres_url", "target"]
