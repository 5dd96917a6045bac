PYTHON ?= python3
BIN := .venv/bin
# Modules are compiled when first imported, and kept: the tests start Python dozens of times.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test judges test-web soak bench lint check-install screenshots words

run: .venv/.demo
	@$(BIN)/gamenight start

# Three workers suit two cores, since some tests wait for another process.
test: lint
	$(BIN)/pytest -q -n 3 --dist worksteal

# Checks the games against real play and other libraries. JUDGES_SCALE=20 deals 20 times the hands.
judges: .venv/.dev .venv/.judges
	$(BIN)/pytest -q -rs -n 2 --dist worksteal -m judges

# Plays `gamenight demo --web` in Chromium, which must be on the PATH.
test-web: .venv/.screenshots
	$(BIN)/pytest -q -m browser tests/bot/cli/test_demo_web.py

# The long runs of docs/reliability.md. SOAK_GAMES sets how many of each game are self-played.
soak: .venv/.dev
	$(BIN)/pytest -q -rP -m soak

# The figures of docs/performance.md. Set BENCHMARKS to run only some.
BENCHMARKS ?= requests_per_move dear_requests presses load shortage stored_tables turnover \
	pictures dice uno_speed decisions counters bridge coup_strength spades_strength spelling_games
bench: .venv/.dev .venv/.bench .venv/.bridge
	for name in $(BENCHMARKS); do echo "== $$name"; $(BIN)/python -m tests.bench.$$name || exit; done

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

screenshots: .venv/.screenshots
	$(BIN)/python -m tools.screenshots

words: .venv/.dev
	$(BIN)/python -m tools.catalogues

check-install:
	PYTHON=$(PYTHON) tools/check_install.sh

# Installing compiles the translations. So does pytest.
.venv/.demo .venv/.screenshots: $(wildcard engine/locales/*/LC_MESSAGES/*.po)

# Installs the project with one of its extras.
.venv/.%: pyproject.toml constraints.txt
	@echo "Installing into .venv, which is done only once..."
	@test -d .venv || $(PYTHON) -m venv .venv
	@$(BIN)/pip install --quiet --no-compile --disable-pip-version-check -c constraints.txt -e ".[$*]"
	@touch $@
