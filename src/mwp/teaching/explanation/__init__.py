"""A solution in a pupil's words and notation. Every solution carries one, so it has to be cheap."""
