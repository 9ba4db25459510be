"""A real server, and raw connections to it."""

from contextlib import ExitStack, closing
from dataclasses import replace

import pytest

from harness.serving import QUICK_PACE, serving
from tests.wire import Wire, ask
from tornaloco.server.limits import Limits

PACE = replace(QUICK_PACE, turn_ms=600_000, countdown_ms=10, result_ms=600_000, grace_ms=600_000)
"""A game waits for the test at every step."""


class Venue:
    """A server, and the ways in. Nobody is dropped for silence unless the test says how soon."""

    def __init__(self, stack, server):
        self._stack = stack
        self.port, self.app, self.call = server.port, server.app, server.call

    def ask(self, *request, **options):
        return ask(self, *request, **options)

    def dial(self, code, headers=None):
        return self._stack.enter_context(closing(Wire(self, code, headers)))

    def host(self, headers=None):
        """The host of a new room."""
        made = self.ask("POST", "/api/rooms", headers=headers).json
        return self.dial(made["code"], headers).hello(made["token"])

    def pair(self):
        ana = self.host().sit("Ana")
        return ana, self.dial(ana.code).hello().sit("Bo")

    def race(self):
        """Two players who have just seen the first card, which is in their `reveal`."""
        ana, bo = self.pair()
        ana.send("ate_spicy", seat=ana.seat)
        ana.send("start")
        ana.send("turn", seat=ana.seat, round=ana.expect("room", phase="turning")["game"]["round"])
        ana.reveal, bo.reveal = ana.expect("reveal"), bo.expect("reveal")
        return ana, bo


@pytest.fixture
def open_venue(tmp_path):
    with ExitStack() as stack:

        def open_venue(limits=None, **settings):
            settings = {"pace": PACE, "silence_s": 600, "limits": Limits(**limits or {}), **settings}
            return Venue(stack, stack.enter_context(serving(tmp_path, **settings)))

        yield open_venue


@pytest.fixture
def venue(open_venue):
    return open_venue()
