"""Checks on ingested rows, and the quarantine of those that fail."""
