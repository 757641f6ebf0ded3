"""Corpus files, bulk runs and accuracy."""
