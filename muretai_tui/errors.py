"""The one kind of error that reaches a person."""


class Refused(Exception):
    """Something cannot be done. The message says why in plain words, and may quote foreign text."""
