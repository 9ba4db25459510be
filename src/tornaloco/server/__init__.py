"""HTTP, sockets, limits and metrics. The only place that knows aiohttp."""
