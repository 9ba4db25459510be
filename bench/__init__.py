"""Benchmarks. `make bench-NAME` runs bench/NAME.py; docs/benchmarks.md has the figures."""
