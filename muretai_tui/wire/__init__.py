"""The protocol as pure functions and frozen types: no I/O, no clock, no SQL."""
