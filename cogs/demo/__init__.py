"""The real bot inside simcord, a simulated Discord, with one channel served as a web page."""
