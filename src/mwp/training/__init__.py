"""One training loop, and the objectives of A&D and SEM. Serving never imports this package."""
