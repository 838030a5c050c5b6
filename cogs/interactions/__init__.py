"""What every command and click goes through: routing, throttling, replies and errors."""
