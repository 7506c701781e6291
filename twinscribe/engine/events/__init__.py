"""What everyone resolves at once. Production and special events are short, and are in `rounds.py`."""
