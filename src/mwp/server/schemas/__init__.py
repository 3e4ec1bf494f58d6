"""The bodies of requests and responses. Their descriptions and examples are the API's reference, at `/docs`."""
