"""Run the installed `replaydesk` command in a subprocess."""

import subprocess
import sys
from pathlib import Path

COMMAND = Path(sys.executable).with_name("replaydesk")


def start_command(*args, **options):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    return subprocess.Popen([COMMAND, *map(str, args)], **pipes | options)
