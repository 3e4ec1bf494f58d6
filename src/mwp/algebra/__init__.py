"""Expression trees: parse, normalise, evaluate exactly, print, and compare answers."""
