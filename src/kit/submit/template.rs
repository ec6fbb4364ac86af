//! Fills in a front's template.
//!
//! The lines between `@if NAME` and `@else` or `@end` stay only if that fact holds. `@if not NAME`
//! is its opposite. `$NAME` is replaced by a text, and no `$` in that text is looked at again.

#[derive(Default)]
pub struct Template {
	facts: Vec<(&'static str, bool)>,
	texts: Vec<(&'static str, String)>,
}

impl Template {
	pub fn fact(&mut self, name: &'static str, holds: bool) {
		self.facts.push((name, holds));
	}

	pub fn text(&mut self, name: &'static str, text: impl ToString) {
		self.texts.push((name, text.to_string()));
	}

	/// A string in quotes, for Rust or for C. Only what the language needs is escaped.
	pub fn literal(text: &str, is_for_c: bool) -> String {
		let mut literal = String::from('"');
		for sign in text.chars() {
			match sign {
				'"' | '\\' | '\n' | '\t' => literal.extend(sign.escape_default()),
				// Two question marks start a trigraph.
				'?' if is_for_c && literal.ends_with('?') => literal += "\\?",
				_ if sign.is_ascii_control() && is_for_c => {
					literal += &format!("\\{:03o}", sign as u8)
				}
				_ if sign.is_ascii_control() => literal.extend(sign.escape_unicode()),
				_ => literal.push(sign),
			}
		}
		literal + "\""
	}

	pub fn fill_in(&self, template: &str) -> String {
		let mut source = String::new();
		// For each `@if` that is open, whether its lines stay.
		let mut open: Vec<bool> = Vec::new();
		for line in template.lines() {
			match line.split(' ').collect::<Vec<_>>()[..] {
				["@if", name] => open.push(self.holds(name)),
				["@if", "not", name] => open.push(!self.holds(name)),
				["@else"] => open.last_mut().into_iter().for_each(|stays| *stays ^= true),
				["@end"] => drop(open.pop()),
				_ if open.contains(&false) => {}
				_ => source += &(self.with_its_texts(line) + "\n"),
			}
		}
		source
	}

	fn holds(&self, name: &str) -> bool {
		self.facts.contains(&(name, true))
	}

	fn with_its_texts(&self, line: &str) -> String {
		let mut parts = line.split('$');
		let mut filled = parts.next().unwrap_or_default().to_string();
		for part in parts {
			let rest =
				part.trim_start_matches(|sign: char| sign.is_ascii_uppercase() || sign == '_');
			let text =
				self.texts.iter().find(|(name, _)| *name == &part[..part.len() - rest.len()]);
			filled +=
				&format!("{}{rest}", text.map_or("", |(_, text)| text.trim_end_matches('\n')));
		}
		filled
	}
}
