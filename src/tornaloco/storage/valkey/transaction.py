"""An optimistic transaction: reads watch their keys, and the writes land together if none has changed."""

from typing import Any

from valkey.connection import Connection
from valkey.exceptions import ResponseError

PREFIX = "tornaloco:"

Part = str | bytes | float
Command = tuple[Part, ...]


class Transaction:
    """Every command's first argument is its key, which gets the prefix here."""

    def __init__(self, connection: Connection) -> None:
        self._connection: Any = connection
        self._writes: list[Command] = []
        self._values: dict[str, bytes | None] = {}

    def read(self, command: str, key: str, *parts: Part) -> Any:
        return self._exchange(("WATCH", PREFIX + key), (command, PREFIX + key, *parts))[-1]

    def peek(self, command: str, key: str, *parts: Part) -> Any:
        """Read without watching: for an index that every node changes all the time."""
        return self._exchange((command, PREFIX + key, *parts))[-1]

    def write(self, command: str, key: str, *parts: Part) -> None:
        self._writes.append((command, PREFIX + key, *parts))

    def get(self, key: str) -> bytes | None:
        """Unlike `read`, this sees what the transaction has `set`."""
        if key not in self._values:
            self._values[key] = self.read("GET", key)
        return self._values[key]

    def set(self, key: str, value: bytes | None) -> None:
        self._values[key] = value
        if value is None:
            self.write("DEL", key)
        else:
            self.write("SET", key, value)

    def setting(self, name: str) -> str | None:
        (found,) = self._exchange(("CONFIG", "GET", name))
        return found[1].decode() if found else None

    def commit(self) -> bool:
        """False if a watched key changed, and so nothing was written."""
        if not self._writes:
            self._exchange(("UNWATCH",))
            return True
        replies = self._exchange(("MULTI",), *self._writes, ("EXEC",))[-1]
        for reply in replies or ():
            if isinstance(reply, ResponseError):
                raise reply
        return replies is not None

    def _exchange(self, *commands: Command) -> list[Any]:
        self._connection.send_packed_command(self._connection.pack_commands(commands))
        return [self._connection.read_response() for _ in commands]
