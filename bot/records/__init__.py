"""Games once they are recorded: reading files of them, telling, auditing and reviewing them."""
