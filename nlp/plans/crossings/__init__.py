"""Crossings of a river or a bridge."""
