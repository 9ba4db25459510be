"""A Valkey address, and errors that name it without its password."""

import re
from urllib.parse import parse_qs, urlsplit

from valkey.exceptions import AuthenticationError, OutOfMemoryError, ValkeyError

from tornaloco.storage.base.errors import StorageError

SCHEMES = ("valkey", "valkeys", "redis", "rediss")
TIMEOUT_S = 2.0


class Address:
    def __init__(self, url: str) -> None:
        try:
            parts = urlsplit(url)
            port = parts.port or 6379
            # An unescaped "/", "?" or "#" in a password would pass part of it off as the host.
            whole = "@" not in parts.query + parts.fragment and re.fullmatch(r"/?\d*", parts.path)
            if parts.scheme not in SCHEMES or not parts.hostname or not whole:
                raise ValueError
        except ValueError:
            raise StorageError(
                "--store must look like valkey://[:PASSWORD@]HOST[:PORT][/DB], with the password URL-encoded"
            ) from None
        if not all(option.startswith("ssl_") for option in parse_qs(parts.query)):
            raise StorageError("--store takes no option after its ? but those for TLS, such as ssl_ca_certs")
        self.url = url
        self._shown = f"{parts.hostname}:{port}"

    def __repr__(self) -> str:
        return f"Valkey at {self._shown}"

    def explain(self, error: ValkeyError | OSError) -> StorageError:
        if isinstance(error, AuthenticationError):
            return StorageError(f"{self} refused the user name or password")
        if isinstance(error, OutOfMemoryError) or str(error).startswith("MISCONF"):
            return StorageError(f"Cannot save to {self}: its memory or its disk is full ({error})", "full")
        return StorageError(f"Cannot use {self}: {str(error) or 'it does not answer'}")
