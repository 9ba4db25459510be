"""Who may write a room.

A room names its lease: a node, and a number that the node never reuses. The lease holds while that node
keeps its own key from expiring, so one renewal covers all of a node's rooms. Each save compares the lease in
the transaction that writes. That is the fence: it does not rest on any clock.
"""

from typing import NamedTuple

from tornaloco.storage.base.errors import LeaseLost
from tornaloco.storage.base.packing import unpack_room
from tornaloco.storage.valkey.transaction import Transaction

LEASE_S = 3.0


class Lease(NamedTuple):
    node: str
    number: int

    def __str__(self) -> str:
        return f"{self.node} {self.number}"


class LeasedElsewhere(LeaseLost):
    def __init__(self, code: str, mailbox: str) -> None:
        super().__init__(code)
        self.mailbox = mailbox
        """Where the room's node takes messages."""


def node_key(node: str) -> str:
    """Its value is the node's mailbox."""
    return f"node:{node}"


def lease_on(keys: Transaction, code: str) -> Lease | None:
    node, _, number = (keys.read("HGET", f"room:{code}", "lease") or b"").decode().partition(" ")
    return Lease(node, int(number)) if node else None


def take(keys: Transaction, code: str, lease: Lease) -> bytes | None:
    """Lease a room that is free, or whose node has gone quiet. Returns its state."""
    held = lease_on(keys, code)
    if held and held.node != lease.node and (mailbox := keys.get(node_key(held.node))):
        raise LeasedElsewhere(code, mailbox.decode())
    packed = keys.read("HGET", f"room:{code}", "packed")
    if packed is None:
        return None
    grant(keys, code, lease)
    return unpack_room(packed)


def grant(keys: Transaction, code: str, lease: Lease) -> None:
    keys.write("HSET", f"room:{code}", "lease", str(lease))


def release(keys: Transaction, code: str, lease: Lease) -> None:
    if lease_on(keys, code) == lease:
        keys.write("HDEL", f"room:{code}", "lease")
