"""Devices, their connections, and how their inputs are timed."""
