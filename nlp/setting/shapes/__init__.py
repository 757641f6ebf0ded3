"""Recognise a puzzle that is not one to one on a line: a table, a block, ties, shared or spare values."""
