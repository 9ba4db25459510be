"""Seats, hosts, the round clock, messages and views. No I/O: the time is always an argument."""
