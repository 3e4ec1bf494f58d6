"""Versions of the models, the current one of each language, and rollback."""
