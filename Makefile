PYTHON ?= python3
DIST ?= dist
BIN := .venv/bin
# Without uv on the PATH, the project keeps one of its own in .uv/.
UV := $(or $(shell command -v uv),.uv/bin/uv)

LOWEST := .venv-lowest

.PHONY: serve test test-lowest lint bench fit wheel

serve: .venv/.synced
	$(BIN)/cluework serve $(ARGS)

test: .venv/.synced
	$(BIN)/pytest -rfEs $(ARGS)

# The tests, with each direct dependency at the lowest version that pyproject.toml allows.
test-lowest: | $(UV)
	$(UV) venv --quiet --clear --python $(PYTHON) $(LOWEST)
	$(UV) pip compile --quiet --python $(LOWEST) --all-extras --no-deps --no-strip-extras --resolution lowest-direct pyproject.toml >$(LOWEST)/lowest.txt
	$(UV) pip install --quiet --python $(LOWEST) -r $(LOWEST)/lowest.txt --group test --group bench --editable .
	$(LOWEST)/bin/pytest -rfEs $(ARGS)

lint: .venv/.synced
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.synced
	$(BIN)/python -m benchmarks $(CORPUS) $(ARGS)

fit: .venv/.synced
	$(BIN)/python -m scripts.fit $(ARGS)

# The sdist, and the wheel built from it.
wheel: | $(UV)
	$(UV) build --out-dir $(DIST)

.venv/.synced: pyproject.toml uv.lock | $(UV)
	$(UV) sync --locked --all-extras --all-groups --inexact
	touch $@

.uv/bin/uv:
	$(PYTHON) -m venv .uv
	.uv/bin/pip install --quiet uv
