"""Walks and crossings. A sentence is cut into chunks, the chunks are parsed as facts, and the facts make a task."""
