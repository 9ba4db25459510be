"""What a player's past means.

These are functions over a store's tables. Each runs inside one transaction, which a store may run again, so
none reads a clock, throws dice or changes anything but the tables.
"""
