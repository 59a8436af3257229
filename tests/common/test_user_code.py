import sys
from contextlib import ExitStack
from contextvars import copy_context
from itertools import permutations

import pytest

from replaydesk_common.user_code import extend_import_path, in_user_code, redirect_user_output


def print_as_user_code(text):
    context = copy_context()
    context.run(in_user_code.set, True)
    context.run(print, text)


@pytest.mark.parametrize("exit_order", list(permutations(range(3))))
def test_overlapping_blocks_stay_in_effect_until_last_exit(exit_order, tmp_path, capsys):
    original_path, original_stdout = list(sys.path), sys.stdout
    stacks = [ExitStack() for _ in exit_order]
    for stack in stacks:
        stack.enter_context(extend_import_path([tmp_path]))
        stack.enter_context(redirect_user_output())
    for index in exit_order:
        assert sys.path[0] == str(tmp_path)
        print_as_user_code("user")
        print("result")
        assert capsys.readouterr() == ("result\n", "user\n")
        stacks[index].close()
    assert sys.path == original_path and sys.stdout is original_stdout


def test_extend_import_path_keeps_existing_entries_and_those_added_by_user_code(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", ["first", str(tmp_path)])
    with extend_import_path([tmp_path]):
        sys.path.insert(0, "vendor")
    assert sys.path == ["vendor", "first", str(tmp_path)]
