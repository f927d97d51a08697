"""Pages, the HTTP API, and the WebSocket endpoint."""
