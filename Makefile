PYTHON ?= python3
BIN := .venv/bin
STYLED := "**/*.{css,js,mjs}"

.PHONY: run build smoke test test-hosting test-slow test-other-browsers test-stable-baselines lint format bench generate browser

run: .venv/.run
	$(BIN)/blackjack serve $(if $(PORT),--port $(PORT))

build: .venv/.run
	$(BIN)/blackjack build $(if $(SOURCE),--source '$(SOURCE)') $(if $(SITE_URL),--url '$(SITE_URL)')

smoke: .venv/.smoke
	$(BIN)/python -m tools.chromium
	$(BIN)/python -m tools.smoke dist

test: browser
	$(BIN)/pytest -q -n 2 --dist worksteal

test-hosting: browser
	$(BIN)/pytest -q -n 2 --dist worksteal -m hosting

test-slow: browser
	$(BIN)/pytest -q -n 2 -m slow
	$(BIN)/python -m benchmarks.played_edge

test-other-browsers: .venv/.dev
	$(BIN)/python -m tools.other_browsers
	xvfb-run -a $(BIN)/pytest -q -n 2 -m other_browsers

test-stable-baselines: .venv/.stable-baselines
	$(BIN)/pytest -q -m stable_baselines tests/learn

lint: .venv/.dev node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	MYPYPATH=examples/classic $(BIN)/mypy examples/classic
	$(BIN)/lint-imports --no-logo
	node_modules/.bin/prettier --log-level warn --check $(STYLED)

format: .venv/.dev node_modules/.installed
	$(BIN)/ruff format .
	node_modules/.bin/prettier --log-level warn --write $(STYLED)

bench: browser
	@status=0; for name in start clicks play learning odds lab counting simulation; do \
	  $(BIN)/python -m benchmarks.$$name || status=1; echo; \
	done; exit $$status

generate: browser
	$(BIN)/python -m tools.config
	$(BIN)/python -m tools.icons
	$(BIN)/python -m tools.screenshots

browser: .venv/.dev node_modules/.installed
	$(BIN)/python -m tools.chromium

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	touch $@

.venv/.smoke: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev-smoke]'
	touch .venv/.run $@

.venv/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	touch .venv/.run .venv/.smoke $@

.venv/.stable-baselines: .venv/.dev
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev-stable-baselines]'
	touch $@

node_modules/.installed: package.json package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund
	touch $@
