"""Where a number starts and ends in each language, and its exact value."""
