"""The real tables, storage and delivery, run in virtual time among random players and faults."""
