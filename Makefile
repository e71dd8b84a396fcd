# Needs only Python 3.11 or later. To choose one: make test PYTHON=python3.13
PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
INSTALL = $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
AGENT_VERSIONS = @google/gemini-cli@0.72.0 @openai/codex@0.177.3 @agentclientprotocol/codex-acp@2.13.0

.PHONY: demo test lint soak bench interop screenshots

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

interop: $(VENV)/.dev $(VENV)/.agents
	AGENTS=$(VENV)/agents sh tests/interop/offline.sh $(BIN)/pytest --verbose tests/interop/real_agents.py $(ARGS)

screenshots: $(VENV)/.dev
	$(BIN)/python screenshots/make.py

$(BIN)/python:
	$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed.")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.app: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable .
	touch $@

$(VENV)/.agents: Makefile | $(BIN)/python
	npm install --prefix $(VENV)/agents --ignore-scripts --no-audit --no-fund $(AGENT_VERSIONS)
	touch $@

$(VENV)/.dev: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable '.[dev]'
	touch $@ $(VENV)/.app
