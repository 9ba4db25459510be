PYTHON ?= python3
BIN := .venv/bin
NODE := node_modules/.package-lock.json
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 8 --dist worksteal
export QUICK SERVER PROJECT

.PHONY: help play site test test-all test-rest lint format contract screenshots programs engines

help: ## List these commands
	@awk -F ':.*## ' '/^[a-z%-]+:.*## / { sub("%", "NAME", $$1); printf "  make %-12s %s\n", $$1, $$2 }' Makefile

play: .venv/.play ## Start the game (flags go in ARGS="--port 9000")
	@$(BIN)/tornaloco serve $(ARGS)

site: .venv/.play $(NODE) ## Build the pocket edition into site/ (needs Node; SERVER=https://… names a server to link to)
	@$(BIN)/python -m scripts.site

test: .venv/.dev programs $(NODE) ## Run every kind of test, in real browsers too (pytest flags go in ARGS)
	$(PYTEST) -m "not exhaustive" $(ARGS)

test-all: .venv/.dev programs engines $(NODE) ## Those, and the exhaustive ones: every language, thousands of games, WebKit, old Chromium
	$(PYTEST) $(ARGS)

test-rest: .venv/.dev programs engines $(NODE) ## Only what test-all adds to test
	$(PYTEST) -m exhaustive $(ARGS)

lint: .venv/.dev $(NODE) ## Lint and type-check the Python and the page (needs Node)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	npx biome ci --error-on-warnings .
	npx tsc
	npx tsc --project src/tornaloco/pocket
	node --test scripts/floor.test.js
	node scripts/floor.js
	npx acorn --ecma5 --silent src/tornaloco/web/app/too-old.js

format: .venv/.dev $(NODE) ## Format all code
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .
	npx biome check --write .

contract: .venv/.dev ## Write the page's types and shared constants from the Python
	$(BIN)/python -m scripts.contract

screenshots: .venv/.dev programs ## Draw every screen into screenshots/, and the README's pictures
	$(BIN)/python -m scripts.screenshots

bench-%: .venv/.dev ## Benchmark: speed bots learner fair crowd auto feel join pocket crash history load cluster memory (QUICK=1 for a short run)
	@$(BIN)/python -m bench.$*

bench-feel bench-join bench-pocket bench-cluster: programs
bench-pocket: $(NODE)

programs: .venv/.dev
	@sh scripts/install-programs.sh

engines: programs
	@sh scripts/install-programs.sh engines

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Tornaloco needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/.play: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

.venv/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	@touch $@ .venv/.play

$(NODE): package-lock.json
	npm ci --no-audit --no-fund
