from tests.support.databases import db, postgres, postgres_url, target

__all__ = ["db", "postgres", "postgres_url", "target"]
