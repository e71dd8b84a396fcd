"""Backups, and keeping a restore from undoing what happened since."""
