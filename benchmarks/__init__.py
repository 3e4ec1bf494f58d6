"""Measurements of finished models: accuracy, speed, and the tools built on them."""
