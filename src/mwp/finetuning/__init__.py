"""Train a model further, on feedback and on users' own banks."""
