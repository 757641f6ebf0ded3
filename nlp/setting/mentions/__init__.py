"""Find the spans of a sentence that name the values of a setting."""
