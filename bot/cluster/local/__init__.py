"""`ddz cluster`: PostgreSQL, NATS and several workers, all on this machine."""
