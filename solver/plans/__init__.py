"""Walks and crossings: their rules, the search for a best plan, and its replay."""
