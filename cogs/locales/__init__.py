"""Players' texts, in one Fluent file for each language."""
