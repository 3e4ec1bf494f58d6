"""The pages, in Chromium. Being a package, they share a browser that closes before other tests need an event loop."""
