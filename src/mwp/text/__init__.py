"""From typed text to what a model reads: quantities, normalised words, tokens and slots."""
