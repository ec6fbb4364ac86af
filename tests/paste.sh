#!/bin/sh
# paste.sh RUSTC...: does with the single files what a judge does, with each compiler and in each of its editions.
set -eu
root=$PWD
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
trap 'exit 130' HUP INT PIPE TERM

python3 src/join.py | cmp -s - src/main.rs || { echo "src/main.rs is stale; run: make join"; exit 1; }

# fits FILE LIMIT
fits() {
    size=$(($(wc -c < "$1")))
    echo "$1 has $size bytes; it must stay under $2"
    [ "$size" -lt "$2" ]
}
fits src/judge.rs 36000
fits src/main.rs 48000
fits samples/solutions/singles.c 5000

cp src/judge.rs src/main.rs "$folder"
cd "$folder"

# try RUSTC FLAG...: both files are built at once, as that takes most of the time.
try() {
    "$@" -D warnings main.rs &
    "$@" -D warnings judge.rs || { wait; return 1; }
    wait $!
    for sample in judge hard; do
        ./judge < "$root/samples/$sample.in" | cmp - "$root/samples/$sample.out"
        ./main < "$root/samples/$sample.in" | cmp - "$root/samples/$sample.out"
    done
    echo "ok    $("$1" --version | cut -d ' ' -f 2): $*"
}

for rustc in "$@"; do
    try "$rustc"
    editions="2015 2018 2021"
    # The 2024 edition came with Rust 1.85.
    [ "$("$rustc" --version | cut -d . -f 2)" -lt 85 ] || editions="$editions 2024"
    for edition in $editions; do
        try "$rustc" -O --edition "$edition"
    done
done
