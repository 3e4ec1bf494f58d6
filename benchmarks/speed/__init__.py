"""`make bench`: our speed beside MWPToolkit's GTS, on one thread each."""
