"""The two papers' experiments, one command each. docs/experiments.md describes them."""
