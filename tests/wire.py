"""Plain requests and a bare WebSocket, with which a test says what no page would, or says nothing."""

import json
import socket
import struct
import time
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPResponse
from itertools import count, cycle
from typing import NamedTuple

from prometheus_client.parser import text_string_to_metric_families

PATIENCE_S = 30
LAST, TEXT, BINARY, CLOSE, PING, PONG = 0x80, 0x1, 0x2, 0x8, 0x9, 0xA
UPGRADE = {
    "Upgrade": "websocket",
    "Connection": "Upgrade",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "dGhlIHNhbXBsZSBub25jZQ==",
}


class Answer(NamedTuple):
    status: int
    headers: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def refusal(self):
        return self.status, self.json.get("error")


def ask(server, method, path, body=None, headers=None):
    """`server` is anything with a `port`."""
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE_S)) as connection:
        connection.request(method, path, json.dumps(body) if isinstance(body, dict) else body, headers or {})
        response = connection.getresponse()
        return Answer(response.status, dict(response.headers), response.read())


def metric(server, name, **labels):
    """Counters belong to the process, so a test compares two readings."""
    families = text_string_to_metric_families(ask(server, "GET", "/metrics").body.decode())
    samples = (sample for family in families for sample in family.samples)
    return sum(s.value for s in samples if s.name == f"tornaloco_{name}" and s.labels == labels)


def eventually(condition):
    give_up_at = time.monotonic() + PATIENCE_S
    while not condition():
        assert time.monotonic() < give_up_at, "it never happened"
        time.sleep(0.01)


def masked(payload, first=LAST | TEXT, mask=b"\x37\xfa\x21\x3d"):
    """A frame as a client sends it."""
    size = len(payload)
    if size < 126:
        header = struct.pack("!BB", first, 0x80 | size)
    else:
        header = struct.pack(*(("!BBH", first, 0xFE) if size < 2**16 else ("!BBQ", first, 0xFF)), size)
    return header + mask + bytes(byte ^ key for byte, key in zip(payload, cycle(mask)))


class Wire:
    """It answers pings only while it is being read."""

    def __init__(self, server, code, headers=None):
        self.code = code
        self.heard = []
        self.close_code = None
        self._numbers = count(1)
        self.socket = socket.create_connection(("127.0.0.1", server.port), PATIENCE_S)
        headers = {"Host": f"127.0.0.1:{server.port}", **UPGRADE, **(headers or {})}
        lines = [f"GET /r/{code}/ws HTTP/1.1", *(f"{name}: {text}" for name, text in headers.items()), "", ""]
        self.socket.sendall("\r\n".join(lines).encode())
        self.response = HTTPResponse(self.socket)
        self.response.begin()
        self._stream = self.response.fp

    def say(self, **message):
        self.socket.sendall(masked(json.dumps(message).encode()))

    def send(self, kind, **fields):
        self.say(type=kind, n=next(self._numbers), **fields)

    def hello(self, token=None):
        self.say(type="hello", token=token)
        welcome = self.expect("welcome")
        self.token, self.device, self._numbers = (
            welcome["token"],
            welcome["device"],
            count(welcome["ack"] + 1),
        )
        self.room = self.expect("room")
        return self

    def sit(self, name):
        self.send("sit", name=name)
        while not (seats := [seat for seat in self.expect("room")["seats"] if seat["device"] == self.device]):
            pass
        self.seat = seats[0]["id"]
        return self

    def frame(self):
        """The next frame's kind and payload; None once the connection has ended."""
        try:
            first, size = struct.unpack("BB", self._stream.read(2))
        except (struct.error, ConnectionError):
            return None
        if size > 125:
            size = int.from_bytes(self._stream.read(2 if size == 126 else 8))
        kind, payload = first - LAST, self._stream.read(size)
        if kind == CLOSE:
            self.close_code = int.from_bytes(payload[:2])
        return kind, payload

    def __iter__(self):
        """Each message, until the server closes."""
        give_up_at = time.monotonic() + PATIENCE_S
        while (frame := self.frame()) and frame[0] != CLOSE:
            assert time.monotonic() < give_up_at, f"it never came; the last was {self.heard[-3:]}"
            if frame[0] == PING:
                with suppress(ConnectionError):  # What the server said before it went is still to be read.
                    self.socket.sendall(masked(frame[1], LAST | PONG))
            elif frame[0] == TEXT:
                self.heard.append(json.loads(frame[1]))
                yield self.heard[-1]

    def expect(self, kind, **fields):
        """Read on to a message of this type, with these fields."""
        for message in self:
            if message | {"type": kind, **fields} == message:
                return message
        raise AssertionError(f"the socket closed before a {kind} {fields}, after {self.heard[-3:]}")

    def catch_up(self):
        """Read all that the server has sent so far: a pong comes after it, and never waits for the room."""
        self.socket.sendall(masked(b"", LAST | PING))
        while (frame := self.frame())[0] != PONG:
            if frame[0] == TEXT:
                self.heard.append(json.loads(frame[1]))

    def bye(self):
        """Read to the end, and give the reason."""
        last = list(self)[-1]
        assert last["type"] == "bye", last
        return last["reason"]

    def close(self):
        self.response.close()
        self.socket.close()
