"""One running process: its start and stop, its log, its health and its checks."""
