"""From a trained bundle to the served one: the gate, and promotion."""
