PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: play test check bench format types client dev browser python

play: client .venv/.play ## Start the games
	@$(BIN)/parlour

test: check browser ## Run every check and test
	$(BIN)/pytest --numprocesses 2 --dist worksteal

check: dev ## Lint and check types
	$(BIN)/ruff format --check .
	$(BIN)/ruff check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm --prefix web run --silent check

bench: dev browser ## Measure sizes and speeds against their budgets
	$(BIN)/python -m bench

format: dev
	$(BIN)/ruff check --fix --quiet . ; $(BIN)/ruff format .
	npm --prefix web run --silent format

types: .venv/.play ## Write the client's types from the protocol
	$(BIN)/python tools/typescript.py

client: python
	@$(PYTHON) tools/client.py

dev: client .venv/.dev
	@$(PYTHON) tools/client.py install

browser: .venv/.dev
	@$(BIN)/python tools/chromium.py

python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null \
	  || { echo "Parlour needs Python 3.11 or newer: install it, or name it with PYTHON=." >&2; exit 1; }

$(BIN)/pip: | python
	@$(PYTHON) -m venv .venv >/dev/null 2>&1 \
	  || { echo "Parlour needs Python's venv module: on Debian, install python3-venv." >&2; exit 1; }

.venv/.play: pyproject.toml constraints.txt | $(BIN)/pip client
	@echo "Installing Parlour in .venv..."
	@$(INSTALL) --editable .
	@touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/pip client
	@echo "Installing Parlour and its test tools in .venv..."
	@$(INSTALL) --editable '.[dev]'
	@touch $@ .venv/.play
