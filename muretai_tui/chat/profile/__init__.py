"""A profile's settings, backups and health."""
