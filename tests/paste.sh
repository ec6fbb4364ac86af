#!/bin/sh
# paste.sh RUSTC...: does with src/main.rs what a judge does, with each compiler and in each of its editions.
set -eu
limit=48000
root=$PWD
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cp src/main.rs "$folder"
cd "$folder"

size=$(($(wc -c < main.rs)))
echo "main.rs has $size bytes; it must stay under $limit"
[ "$size" -lt "$limit" ]

# try RUSTC FLAG...
try() {
    "$@" -D warnings main.rs
    for sample in judge hard; do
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
