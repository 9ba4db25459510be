"""One host of the service: HTTP, WebSockets, limits and metrics. The only place that knows aiohttp."""
