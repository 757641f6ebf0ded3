PYTHON ?= python3
DIST ?= dist
BIN := .venv/bin
# Without uv on the PATH, the project keeps one of its own in .uv/.
UV := $(or $(shell command -v uv),.uv/bin/uv)

.PHONY: serve test lint bench wheel

serve: .venv/.synced
	$(BIN)/cluework serve $(ARGS)

test: .venv/.synced
	$(BIN)/pytest -rfEs $(ARGS)

lint: .venv/.synced
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.synced
	$(BIN)/python -m benchmarks $(CORPUS)

wheel: | $(UV)
	$(UV) build --wheel --out-dir $(DIST)

.venv/.synced: pyproject.toml uv.lock | $(UV)
	$(UV) sync --locked --all-extras --all-groups --inexact
	touch $@

.uv/bin/uv:
	$(PYTHON) -m venv .uv
	.uv/bin/pip install --quiet uv
