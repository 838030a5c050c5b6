"""Coins: accounts, the ledger, payouts, seasons, ratings and leaderboards."""
