"""Gathers web/ into what is sent to a browser."""
