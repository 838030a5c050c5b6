"""Alembic scripts, run by `data.db.migration`."""
