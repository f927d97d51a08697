"""Photographs every page, dialog and kind of decision, and measures what does not fit."""
