"""The people and things that a puzzle is about."""
