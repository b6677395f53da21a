PYTHON ?= python3
BIN := .venv/bin

JOBS ?= 2
LEVELS := easy medium hard expert
PACKS := $(foreach puzzle,maze link traffic,$(LEVELS:%=puzzles/$(puzzle)/levels/%.txt))

.PHONY: run site test test-site lint bench animation levels $(PACKS)

run: .venv/app-installed
	$(BIN)/python -m tui

# The tests start many processes, and each would compile any stale file again.
test: .venv/dev-installed
	$(BIN)/python -m compileall -q core puzzles tui
	$(BIN)/python -m pytest -q -n auto --dist worksteal

site: .venv/app-installed
	$(BIN)/python -m tui site build/site
	$(BIN)/python -m http.server --bind localhost --directory build/site

# The JavaScript is linted here, as that needs Node.js too.
test-site: .venv/site-installed
	npx --yes @biomejs/biome@2.6.12 ci --config-path tests/site/biome.json tui/site tui/export
	$(BIN)/python -m pytest -q -n 2 --dist worksteal tests/site

lint: .venv/dev-installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

bench: .venv/site-installed
	$(BIN)/python -m tests.bench $(ONLY)

animation: .venv/dev-installed
	$(BIN)/python -m tests.animation

levels: $(PACKS)

# Sets that shared a seed would share their climbs, and so their layouts of cars.
$(PACKS): OPTIONS := --count 50 --seed 1
puzzles/traffic/levels/easy.txt: OPTIONS := --count 130 --seed 4
puzzles/traffic/levels/medium.txt: OPTIONS := --count 130 --seed 3
puzzles/traffic/levels/hard.txt: OPTIONS := --count 100 --seed 2
puzzles/traffic/levels/expert.txt: OPTIONS := --count 40 --seed 1

# The old pack stays until the new one is whole.
$(PACKS): .venv/app-installed
	mkdir -p $(@D)
	$(BIN)/python -m tui generate $(word 2,$(subst /, ,$@)) --level $(basename $(@F)) \
		$(OPTIONS) --limit 3600 --jobs $(JOBS) > $@.new || { rm $@.new; false; }
	mv $@.new $@

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit("Gridlight needs Python 3.11 or later. Try: make PYTHON=python3.12" if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv .venv

.venv/app-installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[images]'
	touch $@

.venv/dev-installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	touch $@ .venv/app-installed

# A Chromium on the PATH is used if there is one. Otherwise root gets Debian's, and others Playwright's.
.venv/site-installed: .venv/dev-installed
	$(BIN)/python -m pip install --quiet --editable '.[site-tests]'
	if command -v chromium; then :; \
	elif [ "$$(id -u)" = 0 ] && command -v apt-get; then \
		apt-get update -qq && apt-get install -qq --yes --no-install-recommends chromium; \
	else $(BIN)/playwright install chromium; fi
	touch $@
