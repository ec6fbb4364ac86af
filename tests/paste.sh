#!/bin/sh
# paste.sh RUSTC...: does with the single files what a judge does,
# with each compiler and in each of its editions.
set -eu

# answers SOURCE SAMPLES RUSTC [FLAG...]: builds the source alone, and runs the samples through it.
answers() {
    source=$1
    samples=$2
    shift 2
    program=$(sh tests/bare.sh "$source" "$@") || return
    for sample in $samples; do
        "$program" < "samples/$sample.in" | cmp - "samples/$sample.out" || return
    done
}

# try RUSTC [FLAG...]: builds the files side by side.
try() {
    { answers src/sixteen.rs sixteen/poj3076 "$@" && answers src/any_size.rs "" "$@"; } &
    answers src/judge.rs "judge hard" "$@" || { wait; return 1; }
    wait $!
    echo "ok    $("$1" --version | cut -d ' ' -f 2): $*"
}

for rustc in "$@"; do
    # With no edition given it is 2015. The optimiser is the same for all editions, so it runs once.
    try "$rustc" -O
    editions="2018 2021"
    # The 2024 edition came with Rust 1.85.
    [ "$("$rustc" --version | cut -d . -f 2)" -lt 85 ] || editions="$editions 2024"
    for edition in $editions; do
        try "$rustc" --edition "$edition"
    done
done
