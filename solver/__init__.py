"""Puzzles, relations and their solutions. Knows no English."""
