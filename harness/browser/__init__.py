"""Chromium, and a player who uses the page as a person does."""
