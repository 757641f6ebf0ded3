"""Walks and crossings. A sentence is cut into steps, the steps are parsed as facts, and the facts make a task."""
