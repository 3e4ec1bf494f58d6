"""The names of the sources that users bring."""

OWN, FEEDBACK = "own", "feedback"
OLD_OWN, OLD_FEEDBACK = "old_own", "old_feedback"  # rows that a refresh only rehearses
TAUGHT = (OWN, FEEDBACK)
