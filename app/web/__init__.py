"""Pages, the HTTP API, and the door to the sockets."""
