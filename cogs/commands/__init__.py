"""One file for each cog: slash commands, and the handlers of their controls."""
