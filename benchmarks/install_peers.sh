#!/bin/sh
# Install each peer that peers.py measures into its own environment under DIRECTORY.
# Needs Python 3.11+ and micromamba, which installs the Node version that promptfoo requires.
set -eu

mkdir -p "${1:?usage: install_peers.sh DIRECTORY}"
directory=$(cd "$1" && pwd)

install_python_peer() {
    name=$1
    shift
    python3 -m venv "$directory/$name"
    # The same SDK release for both, so that their results differ only by the harness.
    "$directory/$name/bin/pip" install --quiet "openai==3.77.0" "$@"
}

install_python_peer pydantic-evals "pydantic-evals==2.85.0" "pydantic-ai-slim[openai]==2.85.0"
install_python_peer inspect "inspect-ai==0.3.299"

micromamba create --yes --quiet --prefix "$directory/promptfoo" --channel conda-forge "nodejs=24"
# Without install scripts, no dependency downloads a browser or a model runtime.
PATH="$directory/promptfoo/bin:$PATH" npm install --global --prefix "$directory/promptfoo" \
    --ignore-scripts --no-audit --no-fund --no-update-notifier --loglevel error "promptfoo@0.126.0"
