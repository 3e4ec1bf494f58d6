"""From a trained bundle to the served one: the gate, retraining on feedback, and fine-tuning on own banks."""
