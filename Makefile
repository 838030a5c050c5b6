# Everything here builds its own environment in .venv, and needs only Python 3.11+ and make.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
# Python compiles what it imports; compiling all the rest would double the wait.
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check --no-compile
UV := 'uv>=0.9,<1'
# By file, since a file's tests may share one bot; the slow files start first.
PYTEST := -q -rs -n 4 --dist loadfile --no-loadscope-reorder
# The tests start many processes, and each would otherwise compile the source again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run demo cluster picture test suite prepare test-lowest check bench soak

run: $(VENV)/.run
	@$(BIN)/ddz start

demo: $(VENV)/.run
	@$(BIN)/ddz demo

# PostgreSQL, NATS and three workers. See docs/cluster.md.
cluster: $(VENV)/.cluster
	@$(BIN)/ddz cluster

# Plays the demo in `chromium`, and writes docs/game.webp, docs/demo.webp and docs/example-game.json.
# On Debian they look best with fonts-roboto-unhinted and fonts-noto-color-emoji.
picture: $(VENV)/.dev
	$(BIN)/python -m tests.support.screenshots

# The checks run beside the tests, many of which mostly wait.
# On another Python: make test VENV=.venv-3.13 PYTHON=python3.13
test: $(VENV)/.dev
	@$(MAKE) --no-print-directory -j2 check suite

suite: prepare
	$(BIN)/pytest $(PYTEST)

# The computer players and the solver are compiled first, or several processes would each do it at once.
prepare: $(VENV)/.dev
	$(BIN)/python -c 'from bot.ai import _solver, player; player.warm_up()'

# The tests again, in an environment of the oldest versions that pyproject.toml allows.
LOWEST ?= .venv-lowest
test-lowest: | $(BIN)/pip
	$(INSTALL) $(UV)
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python $(LOWEST)
	$(BIN)/uv pip install --quiet --python $(LOWEST) --resolution lowest-direct --editable '.[dev]'
	$(LOWEST)/bin/pytest $(PYTEST) $(TESTS)

# About 22 minutes, on a machine with nothing else to do. See docs/performance.md.
bench: $(VENV)/.dev
	$(BIN)/python -m tests.bench.load $(BENCH)

# Whether memory stays flat over many games; about an hour. To renew docs/soak.json, run the
# module with --save docs/soak.json.
GAMES ?= 10000
soak: $(VENV)/.dev
	$(BIN)/python -m tests.bench.load.soak --games $(GAMES)

check: $(VENV)/.dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "Python 3.11 or newer is needed. Name one: make PYTHON=python3.12"; exit 1; }
	$(PYTHON) -m venv $(VENV)

$(VENV)/.run: pyproject.toml | $(BIN)/pip
	@echo "Installing into $(VENV); this takes a minute, once."
	@$(INSTALL) --editable .
	@touch $@

$(VENV)/.cluster: pyproject.toml | $(BIN)/pip
	@$(INSTALL) --editable '.[cluster]'
	@touch $@ $(VENV)/.run

# uv is much quicker, but does not read pip's settings, such as a mirror.
$(VENV)/.dev: pyproject.toml | $(BIN)/pip
	$(INSTALL) $(UV)
	$(BIN)/uv pip install --quiet --python $(VENV) --editable '.[dev]' || \
		$(INSTALL) --editable '.[dev]'
	@touch $@ $(VENV)/.run $(VENV)/.cluster
