PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable
DEMO := runs/demo

.PHONY: demo test test-quick lint

demo: .venv/installed
	rm -rf $(DEMO)
	$(BIN)/replaydesk run support -m baseline -m reference --no-judge --out $(DEMO)
	$(BIN)/replaydesk report $(DEMO) --format html --out $(DEMO)/report.html >/dev/null
	@echo; echo "The offline agents call no model. These credits are an estimate for two hosted models on the same bank:"
	$(BIN)/replaydesk estimate support -m openai:gpt-6-luna -m anthropic:claude-sonnet-5-5 --no-judge --plan richpanel-2026-10
	@echo "Wrote $(DEMO)/report.html"

test: .venv/installed-dev
	$(BIN)/pytest --numprocesses auto --dist worksteal

test-quick: .venv/installed-dev
	$(BIN)/pytest --numprocesses auto --dist worksteal -m "not slow" --ignore tests/e2e

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(INSTALL) .
	touch $@

.venv/installed-dev: .venv/installed
	$(INSTALL) '.[dev,ray]'
	touch $@
