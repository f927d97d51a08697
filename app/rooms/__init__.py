"""What a room is, and what each command does to it. No I/O and no clock."""
