"""A terminal chat client for the muretai agent network. Every Python module here is internal."""

__version__ = "0.2.0"
