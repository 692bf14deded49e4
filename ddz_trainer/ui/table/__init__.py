"""The card table and the coach's panel."""
