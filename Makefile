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

docs: .venv/ready
	$(BIN)/python -m tracker.language.reference > docs/commands.md
	cp 'tests/ui/__snapshots__/test_snapshots/test_filled[now].svg' docs/now.svg

.venv/ready: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q -e .
	touch $@

.venv/ready-dev: .venv/ready
	$(BIN)/pip install -q -e ".[dev]"
	touch $@
