//! What a site has and this machine lacks. A solution that fails for such a lack cannot be judged:
//! it is not the solution's CE or RE.

use crate::problems::sites::{Dialect, Site, ATCODER, LEETCODE};

/// Headers and names of C++20 and C++23 that GCC has only from version 13 on.
const NEW_HEADERS: [&str; 7] =
	["format", "print", "generator", "flat_map", "flat_set", "mdspan", "expected"];
const NEW_NAMES: [&str; 8] =
	["format", "print", "println", "to", "fold_left", "enumerate", "cartesian_product", "contains"];

/// Python 3 says these things of a program in Python 2.
const OF_PYTHON_TWO: [&str; 3] = [
	"Missing parentheses in call to 'print'",
	"name 'xrange' is not defined",
	"name 'raw_input' is not defined",
];

/// In Python 2, `/` gives an integer.
const OF_A_QUOTIENT: [&str; 2] =
	["integers or slices, not float", "'float' object cannot be interpreted as an integer"];

/// `words` are those of the compiler, or of the solution when it crashed.
pub fn in_words(words: &str, source: &str, site: &Site) -> Option<&'static str> {
	let words = words.replace(['‘', '’'], "'");
	let has = |signs: &[&str]| signs.iter().any(|sign| words.contains(sign));
	// LeetCode's template for Python 2 starts so.
	let is_from_the_old_template = source.contains("class Solution(object)");
	if has(&OF_PYTHON_TWO) || (has(&OF_A_QUOTIENT) && is_from_the_old_template) {
		Some("it is written in Python 2, and only Python 3 is run here")
	} else if site.name == LEETCODE.name
		&& has(&["ReferenceError: _ is not defined", "Cannot find module 'lodash'"])
	{
		Some("it uses lodash, which LeetCode has and this machine lacks")
	} else if site.name == ATCODER.name && has(&["`proconio`", "fatal error: atcoder/"]) {
		Some("it uses proconio or AtCoder's own library, which the site has and this machine lacks")
	} else if site.dialect.is_microsofts() && needs_the_old_scope(&words, source) {
		Some(
			"it uses the variable of a `for` after its loop, which Visual C++ 6 allows and g++ \
			does not",
		)
	} else if matches!(site.dialect, Dialect::Standard(20..) | Dialect::Gnu(20..))
		&& needs_a_newer_library(&words)
	{
		Some("it uses a part of C++20 or C++23 that needs a newer compiler than this machine has")
	} else {
		None
	}
}

/// Every error is about a name that a `for` has declared.
fn needs_the_old_scope(words: &str, source: &str) -> bool {
	let code: String = source.split_whitespace().collect();
	let is_of_a_loop = |error: &str| {
		let name = error
			.strip_prefix('\'')
			.and_then(|rest| rest.split_once("' was not declared in this scope"));
		name.map_or(false, |(name, _)| code.contains(&format!("for(int{name}=")))
	};
	let errors: Vec<&str> = words.split("error: ").skip(1).collect();
	!errors.is_empty() && errors.into_iter().all(is_of_a_loop)
}

fn needs_a_newer_library(words: &str) -> bool {
	NEW_HEADERS.iter().any(|header| words.contains(&format!("fatal error: {header}: ")))
		|| NEW_NAMES.iter().any(|name| words.contains(&format!("'{name}' is not a member of 'std")))
}
