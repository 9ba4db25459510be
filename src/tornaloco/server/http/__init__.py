"""The routes, and what a request must pass to reach one."""
