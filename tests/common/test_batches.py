from replaydesk_common.batches import iter_batches


def test_batch_ends_when_its_sizes_reach_the_batch_size():
    items = ["a", "bb", "ccccc", "", "", "", "d"]
    assert list(iter_batches(items, 3, len)) == [["a", "bb"], ["ccccc"], ["", "", ""], ["d"]]


def test_empty_input_has_no_batch():
    assert list(iter_batches([], 3, len)) == []
