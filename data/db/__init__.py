"""The database itself: connections, transactions, the claim on it, migrations and copies."""
