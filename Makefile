# The front door. Variables given on the command line reach the recipes through the environment, so they need no quoting.

BIN := target/release
OUT := target
CARGO := cargo
IN ?= samples/judge.in
ROUNDS ?= 100
export IN ROUNDS

.PHONY: build run diff test paste bench hunt submission judge stress clean help

build: ## build sudoku and the practice tools into target/release
	@$(CARGO) build --release --quiet --target-dir target

run: build ## solve the judge's sample, or IN=file
	@$(BIN)/sudoku "$$IN"

diff: build ## run every sample, and show where its output differs
	@sh tests/diff.sh $(BIN)/sudoku samples

test: diff paste ## run every test
	$(CARGO) test

paste: ## check that src/main.rs compiles alone, with each of RUSTCS, and is small enough
	@sh tests/paste.sh $(or $(RUSTCS),rustc)

bench: ## time the program beside the textbook solver, or SET=file PEER=command
	@$(CARGO) bench --quiet --bench bench

hunt: ## look for grids that stall the search (SET=file GRIDS=n STEPS=n SEED=n)
	@$(CARGO) bench --quiet --bench hunt

submission: build ## write the file to submit to JUDGE=name, and print its path
	@echo 0 | $(BIN)/sudoku --judge "$${JUDGE:=plain}" && mkdir -p "$(OUT)/submission/$$JUDGE" && \
	sed "s/^const JUDGE: &str = .*/const JUDGE: \&str = \"$$JUDGE\";/" src/main.rs > "$(OUT)/submission/$$JUDGE/main.rs" && \
	echo "$(OUT)/submission/$$JUDGE/main.rs"

judge: build ## judge SOLUTION=file-or-command on the samples and fixed tests
	@$(BIN)/sudoku-judge --samples samples "$$SOLUTION"

stress: build ## look for an input that breaks SOLUTION, in ROUNDS=n rounds from SEED=n
	@$(BIN)/sudoku-judge --stress --rounds "$$ROUNDS" $${SEED:+--seed "$$SEED"} --save $(OUT)/stress "$$SOLUTION"

clean: ## remove all that was built
	@$(CARGO) clean --quiet --target-dir target

help: ## list the targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "make %-11s %s\n", $$1, $$2 }' Makefile
