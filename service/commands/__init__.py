"""Commands and their flags. Each imports what it needs when it runs, so that --help and usage errors are quick."""
