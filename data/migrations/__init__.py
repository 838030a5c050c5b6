"""Alembic scripts, run by `data.migrate`."""
