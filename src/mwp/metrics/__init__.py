"""Accuracy, its uncertainty, and how far confidence can be trusted."""
