"""Keeping score at a real table: rounds, totals, settlement, and the lock that devices share."""
