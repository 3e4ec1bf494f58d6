"""Training data: sources, splits, checks and augmentation. Serving never imports this package."""
