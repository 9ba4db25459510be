"""Judging a recorded game afresh."""
