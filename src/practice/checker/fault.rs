//! Why a file is not accepted.

#[derive(Debug, PartialEq)]
pub enum Fault {
	Wrong(String),
	/// The right symbols in the wrong white space.
	Presentation(String),
	/// The checker's own input is bad.
	Unusable(String),
}

impl Fault {
	pub fn message(&self) -> &str {
		match self {
			Fault::Wrong(message) | Fault::Presentation(message) | Fault::Unusable(message) => {
				message
			}
		}
	}
}

pub fn bad_input(cause: String) -> Fault {
	Fault::Unusable(format!("INPUT: {cause}"))
}

/// How far a check has come. After a wrong answer, it is where that answer stands.
#[derive(Clone, Copy, Default)]
pub struct Place {
	/// The index of the case.
	pub case: usize,
	/// The bytes of the output before its answer.
	pub offset: u64,
}
