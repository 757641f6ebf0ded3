"""Text to result, and the ways to call that: HTTP, the page, the command line."""
