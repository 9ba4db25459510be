from tests.stores import opened, shared_valkey, store, url, valkey

__all__ = ["opened", "shared_valkey", "store", "url", "valkey"]
