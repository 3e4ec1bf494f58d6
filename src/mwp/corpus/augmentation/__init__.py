"""More training rows from the ones that there are."""
