"""Encoders: tokens in, one state for each token out. A new one is a file and a line in `table.py`."""
