//! The Make variables of a benchmark, which reach it through the environment.

use std::str::FromStr;

pub fn text(name: &str) -> Option<String> {
	std::env::var(name).ok().filter(|value| !value.is_empty())
}

pub fn number<T: FromStr>(name: &str) -> Result<Option<T>, String> {
	text(name).map(|value| value.parse().map_err(|_| format!("{name}={value}: expected a number"))).transpose()
}

pub fn exit_with(outcome: Result<(), String>) {
	if let Err(error) = outcome {
		eprintln!("error: {error}");
		std::process::exit(1);
	}
}
