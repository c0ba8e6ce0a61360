PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: run demo test lint screenshot

run: $(VENV)/.has-bot
	$(BIN)/homegame

demo: $(VENV)/.has-demo
	$(BIN)/homegame demo $(if $(GAME),--game $(GAME)) $(if $(BETTING),--betting $(BETTING)) $(if $(PORT),--port $(PORT)) $(if $(NO_BROWSER),--no-browser)

# The tests start the bot many times, so it must not be compiled afresh for each.
test: $(VENV)/.has-test
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -q -n 3 --dist worksteal

lint: $(VENV)/.has-test $(VENV)/.has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

screenshot: $(VENV)/.has-test
	$(BIN)/python -m scripts.screenshots

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("homegame needs Python 3.11 or newer: try make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.has-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e '.$(if $(filter-out bot,$*),[$*])'
	@touch $@
