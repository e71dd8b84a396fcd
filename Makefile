# Needs only Python 3.11 or later. To choose one: make test PYTHON=python3.13
PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
INSTALL = $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt

.PHONY: demo test lint soak bench screenshots

demo: $(VENV)/.app
	$(BIN)/muretai-tui demo

test: $(VENV)/.dev
	$(BIN)/pytest --numprocesses 3 --dist worksteal --quiet

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict muretai_tui
	$(BIN)/lint-imports

soak: $(VENV)/.dev
	$(BIN)/python -m tests.soak.run $(ARGS)

bench: $(VENV)/.dev
	$(BIN)/python -m tests.bench.run $(ARGS)

screenshots: $(VENV)/.dev
	$(BIN)/python screenshots/make.py

$(BIN)/python:
	$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed.")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.app: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable .
	touch $@

$(VENV)/.dev: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable '.[dev]'
	touch $@ $(VENV)/.app
