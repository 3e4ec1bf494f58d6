"""The HTTP API and its pages. `app.py` puts the parts together."""
