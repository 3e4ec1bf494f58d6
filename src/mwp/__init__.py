"""Solve Chinese and English math word problems exactly."""
