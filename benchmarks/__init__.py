"""Speed and memory figures. Run them all with `python -m benchmarks`."""
