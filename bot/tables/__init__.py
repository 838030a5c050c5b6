"""Live tables: seats, clocks, the log and recovery. Nothing here speaks Discord."""
