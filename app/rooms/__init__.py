"""The room model, and the commands that change it. No I/O and no clock."""
