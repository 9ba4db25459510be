"""What a request handler finds on its application."""

from aiohttp import web

from tornaloco.server.rooms import Rooms
from tornaloco.server.settings import Settings
from tornaloco.server.switchboard import Switchboard
from tornaloco.server.visitors import Visitors
from tornaloco.storage import Store

SETTINGS = web.AppKey("settings", Settings)
STORE = web.AppKey("store", Store)
ROOMS = web.AppKey("rooms", Rooms)
VISITORS = web.AppKey("visitors", Visitors)
SWITCHBOARD = web.AppKey("switchboard", Switchboard)
