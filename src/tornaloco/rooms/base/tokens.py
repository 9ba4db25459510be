"""Secrets that stand for a device, a player or a game."""

import hashlib
import re
from random import Random


def new_secret(rng: Random) -> str:
    return rng.randbytes(16).hex()


def is_secret(text: str) -> bool:
    return bool(re.fullmatch("[0-9a-f]{32}", text))


def fingerprint(secret: str) -> str:
    """What is stored in place of a token or a history key."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
