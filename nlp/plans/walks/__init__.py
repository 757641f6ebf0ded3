"""Walks through a street grid."""
