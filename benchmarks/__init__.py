"""Speed, measured: run `python -m benchmarks --help`."""
