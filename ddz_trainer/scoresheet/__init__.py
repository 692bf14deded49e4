"""Keeping score at a real table: rounds, totals, settlement, and the store that devices share."""
