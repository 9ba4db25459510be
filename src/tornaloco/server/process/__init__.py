"""The server put together and kept running."""
