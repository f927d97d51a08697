"""Where rooms and replays are kept. A store holds opaque bytes and knows nothing of games."""

from app.store.base import Damaged, Due, Listener, Store, Stored, Unavailable, Write

__all__ = ["Damaged", "Due", "Listener", "Store", "Stored", "Unavailable", "Write"]
