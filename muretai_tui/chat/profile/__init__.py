"""A profile's settings and health."""
