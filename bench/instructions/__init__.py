"""What each shortcut saves, in machine instructions: `python -m bench.instructions`."""
