"""A member whose replies come from a model."""
