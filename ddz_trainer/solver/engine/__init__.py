"""The exact search, in files that Cython compiles as one and that also run as plain Python.

So they keep to integers in flat arrays, mask where C would wrap around, and import from each other
only when interpreted. Seat 0 is the landlord.
"""
