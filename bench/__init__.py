"""Benchmarks and simulations behind the figures in the docs."""
