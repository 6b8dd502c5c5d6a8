PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint docs soak bench

demo: .venv/ready
	$(BIN)/tracker demo
	$(BIN)/tracker

test: lint
	$(BIN)/pytest -q -n auto

lint: .venv/ready-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

soak: .venv/ready-dev
	SOAK=1 $(BIN)/pytest -q -s tests/store/test_durability.py tests/test_fuzz.py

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
