"""Brings every table's messages up to date. It holds no lock and makes no move."""
