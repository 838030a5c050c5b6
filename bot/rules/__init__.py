"""The rules of Happy Dou Dizhu: pure values and functions, with no clock, storage or Discord."""
