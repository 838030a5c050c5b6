from tests.tables.house import hall

__all__ = ["hall"]
