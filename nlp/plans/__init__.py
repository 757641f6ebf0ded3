"""Walks and crossings."""
