"""Which actions are legal, and the caches that make listing them quick."""
