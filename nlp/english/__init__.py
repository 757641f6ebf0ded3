"""What is known of English at large: word classes, word lists and spelling."""
