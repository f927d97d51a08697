"""Web Push. `app/rooms/notifications.py` decides who is due a message; this package delivers it."""
