"""One small interface, with SQLite and Valkey behind it."""

from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_data_path

from tornaloco.storage.errors import LeaseLost, StorageError
from tornaloco.storage.sqlite.store import SqliteStore
from tornaloco.storage.store import Store

__all__ = ["LeaseLost", "StorageError", "Store", "default_folder", "open_store"]


def default_folder() -> Path:
    return user_data_path("tornaloco", appauthor=False)


def open_store(data: Path, url: str | None) -> Store:
    """Valkey at `url`, or else SQLite in the folder `data`. This blocks, so call it before serving."""
    if not url:
        return SqliteStore(data)
    if find_spec("valkey") is None:
        raise StorageError("--store needs the cluster extra: in the checkout, run pip install '.[cluster]'")
    from tornaloco.storage.valkey.store import ValkeyStore

    return ValkeyStore(url)
