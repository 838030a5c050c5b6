"""Self-play training of the weights that the computer players use."""
