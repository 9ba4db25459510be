from tests.venues import open_venue, venue

__all__ = ["open_venue", "venue"]
