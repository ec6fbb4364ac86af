# The front door. Variables given on the command line reach the recipes through the environment, so they need no quoting.

BIN := target/release
OUT := target
CARGO := cargo
IN ?= $(firstword $(wildcard samples/*/$(JUDGE).in samples/$(JUDGE)/sudoku_easy.txt) samples/judge.in)
ROUNDS ?= 100
export IN ROUNDS

# GNU time takes its format from TIME in the environment, and that is no limit.
TIME_FLAG = $(if $(and $(filter environment,$(origin TIME)),$(findstring %,$(value TIME))),,$${TIME:+--time "$$TIME"})
JUDGE_FLAG = $${JUDGE:+--judge "$$JUDGE"}
TERMS = $(JUDGE_FLAG) $(TIME_FLAG) $${MEMORY:+--memory "$$MEMORY"} $(if $(filter-out 0,$(LOOSE)),--loose)

# Each variable that picks a problem or a solution, and the targets that take it. The others say that they do not.
JUDGE_TARGETS := run diff judge stress submission
SOLUTION_TARGETS := diff judge stress
$(foreach name,JUDGE SOLUTION MEMORY LOOSE $(if $(TIME_FLAG),TIME),$(if $(value $(name)), \
	$(if $(filter $(or $($(name)_TARGETS),$(SOLUTION_TARGETS)),$(MAKECMDGOALS)),, \
		$(warning warning: $(name) is ignored here; it is for: $(or $($(name)_TARGETS),$(SOLUTION_TARGETS))))))

.PHONY: build run diff samples test paste join bench hunt submission judge stress problems clean help

build: ## build sudoku and the practice tools into target/release
	@$(CARGO) build --release --quiet --target-dir target

run: build ## solve the sample of JUDGE=name, or IN=file
	@$(BIN)/sudoku $(JUDGE_FLAG) -- "$$IN"

ifeq ($(value SOLUTION)$(JUDGE)$(MEMORY)$(LOOSE)$(if $(TIME_FLAG),$(TIME)),)
diff: samples
else ifeq ($(value SOLUTION),)
diff: build
	@source=$$($(SUBMIT)) && exec $(BIN)/sudoku-judge $(TERMS) --diff --samples samples "$$source"
else
diff: build ## run the samples, and show where the output differs; of this project, or of SOLUTION=file-or-command
	@exec $(BIN)/sudoku-judge $(TERMS) --diff --samples samples -- "$$SOLUTION"
endif

samples: build
	@sh tests/diff.sh $(BIN)/sudoku samples src/judge.rs

judge: build ## judge SOLUTION on the samples and fixed tests (JUDGE=name TIME=seconds MEMORY=MB LOOSE=1)
	@exec $(BIN)/sudoku-judge $(TERMS) --samples samples --save "$(OUT)/judge" -- "$$SOLUTION"

stress: build ## look for an input that breaks SOLUTION, in ROUNDS=n rounds from SEED=n
	@exec $(BIN)/sudoku-judge $(TERMS) --stress --rounds "$$ROUNDS" $${SEED:+--seed "$$SEED"} --save "$(OUT)/stress" -- "$$SOLUTION"

SUBMIT = text=$$($(BIN)/sudoku-judge $(JUDGE_FLAG) --submission) && folder="$(OUT)/submission/$${JUDGE:-plain}" && \
	mkdir -p "$$folder" && printf '%s\n' "$$text" > "$$folder/main.rs" && echo "$$folder/main.rs"

submission: build ## write the file to submit to JUDGE=name, and print its path
	@$(SUBMIT)

problems: build ## list the names that JUDGE takes, with their formats and limits
	@$(BIN)/sudoku-judge --problems

test: samples paste ## run every test
	$(CARGO) test
	BARE=1 $(CARGO) test --test suite command::

paste: ## check that the single files are current and small enough, and compile alone with each of RUSTCS
	@sh tests/paste.sh $(or $(RUSTCS),rustc)

join: ## generate src/main.rs from the sources
	@text=$$(python3 src/join.py) && printf '%s\n' "$$text" > src/main.rs

bench: ## time the program beside the textbook solver, or SET=file PEER=command
	@exec $(CARGO) bench --quiet --bench bench

hunt: ## look for grids that stall the search (SET=file GRIDS=n STEPS=n SEED=n)
	@exec $(CARGO) bench --quiet --bench hunt

clean: ## remove all that was built
	@$(CARGO) clean --quiet --target-dir target

help: ## list the targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "make %-11s %s\n", $$1, $$2 }' Makefile
