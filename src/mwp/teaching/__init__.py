"""From an answer to a lesson: explain it, check a pupil's, vary the numbers, and find problems solved alike."""
