"""The processes that draw for the bot. Unlike the rest of `rendering`, this is internal."""
