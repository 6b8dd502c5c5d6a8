PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint docs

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

docs: .venv/ready
	$(BIN)/python -m tracker.commands.reference > docs/commands.md

.venv/ready: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q -e .
	touch $@

.venv/ready-dev: .venv/ready
	$(BIN)/pip install -q -e ".[dev]"
	touch $@
