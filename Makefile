# Every target sets up what it needs, given Python 3.11 or later.

PYTHON ?= python3
HOST ?= 0.0.0.0
PORT ?= 8000
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: run test test-slow test-all check format messages screenshots bench chaos image constraints

## Serve the games to this machine and the local network.
run: .venv/.run
	@RUN_BY_MAKE=1 $(BIN)/racenight serve --host $(HOST) --port $(PORT)

## Run the quick tests. For some of them: make test ARGS="tests/engines -k bet"
test: MARKS = not slow
## Run the others.
test-slow: MARKS = slow
## Run them all.
test-all: MARKS =
test test-slow test-all: .venv/.dev
	@$(BIN)/python -m tools.test_programs
	$(BIN)/pytest -n 3 --dist loadfile -m "$(MARKS)" $(ARGS)

## Lint, types, import rules and the message catalogue. The JavaScript checks need Node.js.
check: .venv/.dev node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/python -m tools.messages check
	npx biome ci --error-on-warnings
	npx tsc
	npx tsc -p tsconfig.worker.json

format: .venv/.dev node_modules/.package-lock.json
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	npx biome check --write

## Extract the messages into app/translations/, after changing any words that players see.
messages: .venv/.dev
	$(BIN)/python -m tools.messages extract

## Take a screenshot of every page and decision at ten screen sizes, into screenshots/.
screenshots: .venv/.dev
	$(BIN)/python -m tests.screenshots $(ARGS)

## Measure us beside boardgame.io, Colyseus and catanatron.
bench: .venv/.dev
	$(BIN)/python -m bench $(ARGS)

## Play 200 games while workers and Redis are being killed.
chaos: .venv/.dev
	$(BIN)/python -m tests.chaos $(ARGS)

## Build the Dockerfile and play a game against the image.
image: .venv/.dev
	$(BIN)/python -m tools.image $(ARGS)

## Pin the newest versions that pyproject.toml allows.
constraints: | $(BIN)/python
	$(BIN)/python -m pip install --quiet --upgrade --upgrade-strategy eager -e '.[dev]'
	{ head -n 1 constraints.txt; $(BIN)/python -m pip freeze --exclude-editable; } > .venv/pins
	mv .venv/pins constraints.txt

$(BIN)/python:
	@$(PYTHON) tools/make_venv.py .venv

.venv/.run: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing Race Night into .venv ..."
	@$(INSTALL) -e .
	@touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing Race Night and its test tools into .venv ..."
	@$(INSTALL) -e '.[dev]'
	@touch $@ .venv/.run

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund
