"""Relations and steps in plain English."""
