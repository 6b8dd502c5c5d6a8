PYTHON ?= python3
BIN := .venv/bin
LOWEST ?= .venv/lowest
TESTS ?= -n auto

.PHONY: demo test lint docs soak bench lowest

demo: .venv/ready
	$(BIN)/tracker --welcome

test: lint
	$(BIN)/pytest -q -n auto

lint: .venv/ready-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

soak: .venv/ready-dev
	SOAK=1 $(BIN)/pytest -q -s tests/store/test_durability.py tests/test_fuzz.py tests/seats

# The tests, on the lowest version of each dependency that pyproject.toml allows.
# Snapshots hold only for the pinned versions, so they are left out.
lowest:
	$(PYTHON) -m venv --clear $(LOWEST)
	$(LOWEST)/bin/pip install -q uv
	$(LOWEST)/bin/uv pip install -q -p $(LOWEST) --resolution lowest-direct -e .
	$(LOWEST)/bin/pip install -q hypothesis pyte pytest pytest-textual-snapshot==1.1.0 pytest-xdist
	$(LOWEST)/bin/pytest -q -m "not snapshot" $(TESTS)

bench: .venv/ready-dev
	$(BIN)/pip install -q -e ".[bench]"
	$(BIN)/python -m tests.bench

# The README's pictures are snapshots, so they are as current as the tests.
docs: .venv/ready
	$(BIN)/python -m tracker.language.reference
	cp 'tests/games/scum/__snapshots__/test_screens/test_view[sheet].svg' docs/pictures/sheet.svg
	cp 'tests/games/hunt/__snapshots__/test_screens/test_view[roll].svg' docs/pictures/roll.svg
	cp 'tests/games/synthicide/__snapshots__/test_screens/test_view[battle].svg' docs/pictures/battle.svg
	cp 'tests/games/own/__snapshots__/test_screens/test_view[writing].svg' docs/pictures/writing.svg

.venv/ready: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q -e .
	touch $@

.venv/ready-dev: .venv/ready
	$(BIN)/pip install -q -e ".[dev]"
	touch $@
