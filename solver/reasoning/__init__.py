"""Solving as a person would, step by step."""
