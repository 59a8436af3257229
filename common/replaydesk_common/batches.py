"""Split a stream into batches.

A pipeline that runs each stage on a whole batch keeps that stage's code and data in the CPU's caches, and so takes
less time than one that runs every stage on each item in turn.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")


def iter_batches(items: Iterable[T], batch_size: int, get_size: Callable[[T], int]) -> Iterator[list[T]]:
    """Yield lists of consecutive `items`. A list ends when their sizes, each at least 1, sum to `batch_size`."""
    batch, size = [], 0
    for item in items:
        batch.append(item)
        if (size := size + (get_size(item) or 1)) >= batch_size:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
