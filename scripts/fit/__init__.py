"""Fit the weights of the ranking features on model-written corpora."""
