"""Runs rooms and answers requests, on asyncio alone."""
