"""Rooms while somebody is connected: sockets, fan-out, deadlines and bot turns."""
