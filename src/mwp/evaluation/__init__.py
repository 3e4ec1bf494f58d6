"""Calibration and scores of an exported model, measured through the serving code."""
