"""The routes behind replays, solo runs and progress. See docs/history.md."""

from aiohttp import web

from tornaloco.server.history import daily, progress, replays
from tornaloco.server.history.plans import claim_try, solo_plan

__all__ = ["claim_try", "routes", "solo_plan"]

routes: list[web.AbstractRouteDef] = [*daily.routes, *progress.routes, *replays.routes]
