"""The data types that a run stores. This package performs no I/O."""
