"""Report the reading of input files to a `ProgressTracker`."""

import os
from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING

from replaydesk.execution.progress import ProgressTracker
from replaydesk_common.files import observe_reads

if TYPE_CHECKING:  # the transcript readers would add to the start-up time of `cost`
    from replaydesk_scenarios.transcripts.source import TranscriptSource
    from replaydesk_scenarios.transcripts.ticket import Ticket


@contextmanager
def track_file_reads(paths: Sequence[Path], progress: ProgressTracker) -> Iterator[None]:
    """Report the bytes of `paths` that the block reads. A byte that is read again is counted once."""
    offsets = dict.fromkeys(filter(os.path.isfile, paths), 0)  # the reader reports an invalid path

    def record_offset(path: Path, offset: int) -> None:
        if offset > offsets.get(path, offset):
            on_bytes_read(count=offset - offsets[path])
            offsets[path] = offset

    with progress(sum(map(os.path.getsize, offsets)), "Reading") as on_bytes_read, observe_reads(record_offset):
        yield


def track_ticket_batches(
    source: "TranscriptSource", progress: ProgressTracker
) -> Generator[list["Ticket"], None, None]:
    """Yield the batches of `source`. Report the bytes of the reader's first pass, and then the tickets that it found.

    The caller must close the generator, so that an exception ends the current phase.
    """
    batches, reported_count = source.iter_ticket_batches(), 0
    with track_file_reads(source.paths, progress):
        first_batches = list(islice(batches, 1))
    with progress(source.statistics.expected_ticket_count, "Processing") as on_tickets_done:
        for batch in chain(first_batches, batches):
            yield batch
            done_count = source.statistics.processed_ticket_count
            on_tickets_done(count=done_count - reported_count)
            reported_count = done_count
