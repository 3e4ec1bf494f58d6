"""SEM's 30 ways to write one expression: linear, equation, matrix and template."""
