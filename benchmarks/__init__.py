"""Speed and size, measured against targets: ``python -m benchmarks [NAME...]``.

Each module here is one benchmark, and has a function ``measure`` that yields its figures.
"""
