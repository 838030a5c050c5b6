"""The connection to Discord: logins, heartbeats, its errors, and discord.py's private parts."""
