PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
PYTEST := $(BIN)/pytest --numprocesses 2 --dist worksteal

# .venv runs the sources as they are. The wheel, with its compiled engine, is installed beside it.
SITE := build/site
COMPILED := PYTHONPATH="$(CURDIR)/$(SITE)"
CLIENT := src/parlour/server/static/.built

# These need no browser, server, database or compiler. The slow ones among them play many games.
QUICK := chess content local ludo rooms samples tables text
SLOW := content/test_puzzles.py local/chess/activities/test_every_position.py chess/ai chess/test_random_games.py local/chess/test_random_commands.py ludo/test_simulation.py

# These run on both builds of the engine, except the long tests of how well it plays.
ENGINE := chess cli/uci samples tables/chess
JUDGEMENT := forced_wins.py levels.py manners.py piece_play.py skills.py tactics.py

.PHONY: play test pure quick check bench matches drafts ludo ladder puzzles prices values weights pictures format types client engine dev vitest browser postgresql caddy programs python

play: $(SITE)/.installed ## Start the games
	@$(COMPILED) $(BIN)/parlour

test: $(BIN)/pip ## Run every check, and test both builds of the engine
	@$(INSTALL) msgspec mypy setuptools
	@$(MAKE) --no-print-directory --jobs 2 engine dev
	@$(MAKE) --no-print-directory --jobs 3 $(SITE)/.installed pure programs
	PARLOUR_ENGINE=compiled $(COMPILED) $(PYTEST)

# The wheel's build finds this done. Installing keeps only one core busy, so it runs meanwhile.
engine:
	@$(BIN)/python tools/engine.py

pure: check vitest
	PARLOUR_ENGINE="pure Python" $(PYTEST) $(addprefix tests/,$(ENGINE)) --ignore=tests/chess/ai/drafting \
	  $(addprefix --ignore=tests/chess/ai/test_,$(JUDGEMENT))

quick: vitest ## Run the fast tests, on the sources as they are
	$(PYTEST) $(addprefix tests/,$(QUICK)) $(addprefix --ignore=tests/,$(SLOW))

vitest: dev
	npm --prefix web run --silent test

check: dev ## Lint and check types
	$(BIN)/ruff format --check .
	$(BIN)/ruff check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm --prefix web run --silent check

bench: dev browser postgresql $(SITE)/.installed ## Measure sizes and speeds against their budgets
	$(COMPILED) $(BIN)/python -m bench

matches: dev $(SITE)/.installed ## Play the long matches that measure the AI
	for match in mates ladder skills stockfish; do $(COMPILED) $(BIN)/python -m bench.matches $$match; done

drafts: dev $(SITE)/.installed ## Play the long matches that check the prices and the armies
	for match in variety expert kinds strongest ready; do $(COMPILED) $(BIN)/python -m bench.drafts $$match; done

ludo: dev browser ## Measure the length of each Ludo preset, and how much skill it allows
	for measure in lengths minutes bots rollouts; do $(BIN)/python -m bench.ludo_presets $$measure; done

ladder: dev $(SITE)/.installed ## Measure how hard each of the Ladder's opponents is
	$(COMPILED) $(BIN)/python -m bench.ladder

puzzles: dev $(SITE)/.installed ## Mine more puzzles from the engine's own games
	$(COMPILED) $(BIN)/python -m tools.puzzles

prices: dev $(SITE)/.installed ## Fit the Fair prices, and the weights that the AI drafts by
	$(COMPILED) $(BIN)/python -m tools.prices

values: dev $(SITE)/.installed ## Fit the pieces' values from self-play
	$(COMPILED) $(BIN)/python -m tools.fitting.values

weights: dev $(SITE)/.installed ## Fit the evaluation's weights for ordinary chess
	$(COMPILED) $(BIN)/python -m tools.fitting.weights

pictures: dev browser ## Take the pictures of the README, the manual and the home page
	$(BIN)/python -m tests.browser.pictures

format: dev
	$(BIN)/ruff check --fix --quiet . ; $(BIN)/ruff format .
	npm --prefix web run --silent format

types: .venv/.play ## Write the client's types from the protocol
	$(BIN)/python tools/typescript.py

client: $(BIN)/pip
	@$(BIN)/python tools/client.py

dev: client .venv/.dev
	@$(BIN)/python tools/client.py install

browser: .venv/.dev
	@$(BIN)/python -m tools.chromium

postgresql: .venv/.dev
	@$(BIN)/python -m tools.postgresql

caddy: .venv/.dev
	@$(BIN)/python -m tools.caddy

# One after the other, since each may run apt.
programs: browser
	@$(MAKE) --no-print-directory postgresql
	@$(MAKE) --no-print-directory caddy

$(CLIENT): client ;

$(SITE)/.installed: $(shell find src tools -name '*.py' -o -name '*.ftl' -o -name '*.toml' -o -name '*.jsonl') $(CLIENT) .venv/.play
	@echo "Building Parlour. Compiling its chess engine takes a minute, the first time..."
	@rm -rf $(SITE)
	@$(INSTALL) --no-deps --target $(SITE) .
	@touch $@

python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null \
	  || { echo "Parlour needs Python 3.11 or newer: install it, or name it with PYTHON=." >&2; exit 1; }

$(BIN)/pip: | python
	@$(PYTHON) -m venv .venv >/dev/null 2>&1 \
	  || { echo "Parlour needs Python's venv module: on Debian, install python3-venv." >&2; exit 1; }

.venv/.play: pyproject.toml constraints.txt | client
	@echo "Installing Parlour in .venv..."
	@$(INSTALL) --editable .
	@touch $@

.venv/.dev: pyproject.toml constraints.txt | client
	@echo "Installing Parlour and its test tools in .venv..."
	@$(INSTALL) --editable '.[dev]'
	@touch $@ .venv/.play
