# The front door. Variables that are given on the command line reach the recipes through the
# environment, so they need no quoting.

BIN := target/release
OUT := target
CARGO := cargo

# `make judge` takes IN only if the user has given it. `make run` has a sample as its default.
INPUT_FLAG := $(if $(value IN),--input "$$IN")
IN ?= $(firstword $(wildcard samples/*/$(JUDGE).in samples/$(JUDGE)/sudoku_easy.txt) samples/judge.in)
ROUNDS ?= 100
export IN ROUNDS

# GNU time takes its format from TIME in the environment. Such a value is no limit.
IS_TIME_A_FORMAT = $(and $(filter environment,$(origin TIME)),$(findstring %,$(value TIME)))
TIME_FLAG = $(if $(IS_TIME_A_FORMAT),,$${TIME:+--time "$$TIME"})
JUDGE_FLAG = $${JUDGE:+--judge "$$JUDGE"}
SPACE_FLAG = $(if $(LOOSE),$(if $(filter 0,$(LOOSE)),--exact,--loose))
DEBUG_FLAG = $(if $(filter 1,$(value DEBUG)),--debug)
CHALLENGE_FLAG = $(if $(filter 1,$(value CHALLENGE)),--challenge)
TERMS = $(JUDGE_FLAG) $(TIME_FLAG) $${MEMORY:+--memory "$$MEMORY"} $(SPACE_FLAG) $(DEBUG_FLAG) \
	$(CHALLENGE_FLAG) $${FLAGS:+--flags="$$FLAGS"}

# The variables that choose a problem or judge a solution. A target with no use for one says so.
CHOICES = JUDGE SOLUTION EXT MEMORY LOOSE FLAGS $(if $(TIME_FLAG),TIME) $(if $(DEBUG_FLAG),DEBUG) \
	$(if $(CHALLENGE_FLAG),CHALLENGE)
GIVEN = $(strip $(foreach name,$(CHOICES),$(if $(value $(name)),$(name))))
JUDGE_TARGETS := run diff judge stress submission
EXT_TARGETS := diff submission bench hunt
targets_of = $(or $($(1)_TARGETS),diff judge stress)
$(foreach name,$(GIVEN),$(if $(filter $(call targets_of,$(name)),$(MAKECMDGOALS)),, \
	$(warning warning: $(name) is ignored here; it is for: $(call targets_of,$(name)))))

.PHONY: build run diff samples test paste bench hunt submission judge stress problems clean help

build: ## build sudoku and the practice tools into target/release
	@$(CARGO) build --release $$([ -t 2 ] || echo --quiet) --target-dir target

run: build ## solve the sample of JUDGE=name, or IN=file
	@$(BIN)/sudoku $(JUDGE_FLAG) -- "$$IN"

ifeq ($(GIVEN),)
diff: samples
else ifeq ($(value SOLUTION),)
diff: build
	@source=$$($(SUBMIT)) && exec $(BIN)/sudoku-judge $(TERMS) --diff --samples samples "$$source"
else
diff: build ## run the samples, and show where the output differs; of this project, or of SOLUTION=file-or-command
	@exec $(BIN)/sudoku-judge $(TERMS) --diff --samples samples -- "$$SOLUTION"
endif

samples: build
	@sh tests/diff.sh $(BIN)/sudoku samples $(BIN)/sudoku-judge

judge: build ## judge SOLUTION on the samples and fixed tests (JUDGE IN TIME MEMORY LOOSE DEBUG FLAGS CHALLENGE)
	@exec $(BIN)/sudoku-judge $(TERMS) --samples samples $(INPUT_FLAG) --save "$(OUT)/judge" -- "$$SOLUTION"

stress: build ## look for an input that breaks SOLUTION, in ROUNDS=n rounds from SEED=n
	@exec $(BIN)/sudoku-judge $(TERMS) --stress --rounds "$$ROUNDS" $${SEED:+--seed "$$SEED"} --save "$(OUT)/stress" -- "$$SOLUTION"

SUBMIT = $(BIN)/sudoku-judge $(JUDGE_FLAG) --submission $${EXT:+--ext "$$EXT"} --save "$(OUT)/submission"

submission: build ## write the file to submit to JUDGE=name, in EXT=rs, c or cpp, and print its path
	@$(SUBMIT)

problems: build ## list the names that JUDGE takes, with their formats, limits and languages
	@$(BIN)/sudoku-judge --problems

PASTE = sh tests/paste.sh $(or $(RUSTCS),rustc)

# The samples use the programs that Cargo builds for the tests, which saves a second build.
test: ## run every test
	@$(CARGO) test --target-dir target --no-run & $(PASTE); status=$$?; wait $$! && exit $$status
	@sh tests/diff.sh target/debug/sudoku samples target/debug/sudoku-judge
	$(CARGO) test --target-dir target

paste: ## check that the single files compile alone with each of RUSTCS
	@$(PASTE)

bench: ## time the program beside the textbook solver, or SET=file PEER=command MODE=name EXT=c
	@exec $(CARGO) bench --quiet --bench bench

hunt: ## look for grids that stall the search (SET=file GRIDS=n STEPS=n SEED=n EXT=c)
	@exec $(CARGO) bench --quiet --bench hunt

clean: ## remove all that was built
	@$(CARGO) clean --quiet --target-dir target

help: ## list the targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "make %-11s %s\n", $$1, $$2 }' Makefile
