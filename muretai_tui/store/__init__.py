"""What a profile keeps on disk: its key, its config and its SQLite database."""
