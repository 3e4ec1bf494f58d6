"""The networks, in torch. Serving never imports this package."""
