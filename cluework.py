"""Paste an English logic puzzle, get its proven solution."""
