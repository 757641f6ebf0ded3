"""The phrases that only a puzzle of liars gives a meaning to, as terminals for the grammar."""
