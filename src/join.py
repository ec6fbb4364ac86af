"""Prints src/main.rs: the sources of the `sudoku` command in one file, word for word."""

import pathlib
import re
import sys

HEAD = """\
//! The whole `sudoku` command in one file. Build it with `rustc -O main.rs` (Rust 1.63 or later).
//! It is too large for most judges. The file to read and to submit is `src/judge.rs`.
//! `make join` generates this file from the sources beside it, so do not edit it.

// The sources also hold a few things that only `src/judge.rs` or the practice tools use.
#![allow(dead_code)]

fn main() {
\tcommand::main();
}

mod judge;

mod problems;

mod input;

mod bands;

mod command;
"""


def joined(text, folder):
    """The text, with each `mod name;` replaced by the module's file in that folder."""

    def module(declaration):
        start, name = declaration.groups()
        file = folder / f"{name}.rs"
        if not file.exists():
            file = folder / name / "mod.rs"
        return f"{start} {{\n{joined(file.read_text('utf-8'), folder / name)}}}"

    return re.sub(r"(?m)^((?:pub )?mod (\w+));$", module, text)


sys.stdout.buffer.write(joined(HEAD, pathlib.Path(__file__).parent).encode())
