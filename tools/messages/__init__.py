"""Extracting and checking the message catalogue. See docs/translating.md."""
