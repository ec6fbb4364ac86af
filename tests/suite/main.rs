//! Every test, in one program so that the submission is compiled for them only once.

#[path = "../../src/bin/kit/mod.rs"]
mod kit;
#[allow(dead_code)] // Its `main` is not called here.
#[path = "../../samples/solutions/textbook.rs"]
mod textbook;
#[path = "../common/work.rs"]
mod work;

mod all_solutions;
mod checker;
mod command;
mod generator;
mod helpers;
mod layouts;
mod local_judge;
mod reading;
mod refusals;
mod scripts;
mod search;
mod stalls;
mod streaming;
mod terminal;
