PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint bench

run: .venv/app-installed
	$(BIN)/python -m tui

test: .venv/dev-installed
	$(BIN)/python -m pytest -q -n auto

lint: .venv/dev-installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

bench: .venv/dev-installed
	$(BIN)/python -m tests.bench $(ONLY)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit("Gridlight needs Python 3.11 or later. Try: make PYTHON=python3.12" if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv .venv

.venv/app-installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[images]'
	touch $@

.venv/dev-installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	$(BIN)/python -m compileall -q core puzzles tui
	touch $@ .venv/app-installed
