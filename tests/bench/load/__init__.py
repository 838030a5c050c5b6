"""Whole games through `ddz run`, against the strict loopback server. See docs/performance.md."""
