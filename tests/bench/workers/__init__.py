"""Four workers beside one process, under the same load."""
