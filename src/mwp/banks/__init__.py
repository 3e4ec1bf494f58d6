"""Question banks: the user's own files of problems, read, solved, scored and audited row by row."""
