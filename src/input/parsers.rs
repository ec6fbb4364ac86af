//! Gives each line to the parser of its kind.

use super::block::labels::{Labels, Step};
use super::block::{total, Blocks};
use super::fault::{at, Checked};
use super::grids::{Grids, Model, Total};
use super::line::row::Row;
use super::line::{self, runs, titles, tokens, Line};
use super::list::{Item, Lists};
use super::sections::Sections;
use super::skipped::Skipped;
use super::text::Text;
use crate::judge::grid::{Grid, Shape};

#[derive(Default)]
pub struct Parsers {
	labels: Labels,
	sections: Sections,
	lists: Lists,
	blocks: Blocks,
	pub skipped: Skipped,
	pub grids: Grids,
}

impl Parsers {
	/// A lone 0 has not been taken for T yet, but a person who has typed it wants no grid.
	pub fn has_all_grids(&self) -> bool {
		self.grids.wanted() == 0 || total::lone_digit(self.blocks.rows()) == Some(0)
	}

	/// After a T each line must be seen alone, as it may be the one after the last grid.
	pub fn awaits_lines_of_a_list(&self) -> bool {
		self.lists.is_open() && self.grids.announced().is_none() && self.blocks.is_empty()
	}

	/// Takes whole lines off the text. Returns the number of the next line.
	pub fn read_lines_of_a_list(&mut self, text: &mut &str, number: u64) -> Checked<u64> {
		let reading = self.lists.read_lines(text, number);
		self.add_items(Ok(()))?;
		reading
	}

	pub fn awaits_a_grid(&self) -> bool {
		let is_idle = self.blocks.is_empty() && self.labels.is_empty() && !self.lists.is_open();
		is_idle && !self.sections.is_skipping() && self.grids.wanted() > 0
	}

	pub fn read(&mut self, text: Text) -> Checked<Model> {
		if self.grids.wanted() == 0 {
			return self.leave_over(text);
		}
		if titles::is_plainly_a_title(text.text) && self.awaits_a_grid() && text.is_a_whole_line() {
			// A fast path.
			return self.read_title(text.text.trim_end(), text.number);
		}
		if self.lists.is_open() && !tokens::is_binary(text.text) {
			return self.read_list(text);
		}
		let line = self.line_of(text);
		let may_be_labelled = !matches!(line, Line::List(_) | Line::Runs(_) | Line::BadRun(_))
			&& text.is_a_whole_line()
			&& !self.blocks.is_surely_wrapped()
			&& !self.sections.is_skipping();
		let step = if may_be_labelled {
			self.labels.take(text, self.grids.done(), self.may_have_a_total())
		} else {
			Step::NoLabel
		};
		match step {
			Step::Held => return Ok(None),
			Step::Rows(rows) => {
				for row in rows {
					self.add_row(row)?;
				}
				return Ok(None);
			}
			Step::NoLabel => self.read_held_labels(text.number)?,
			Step::Decoration => {}
		}
		self.read_line(line, text)
	}

	/// After the last grid, nothing is an error.
	fn leave_over(&mut self, text: Text) -> Checked<Model> {
		self.lists = Lists::default();
		self.grids.leave_over(Line::of(text).count_cells(text.text), text.number)?;
		if text.text.trim().parse::<u64>().is_ok() {
			self.grids.leave_a_number_over(text.number);
		}
		Ok(None)
	}

	fn line_of<'a>(&self, text: Text<'a>) -> Line<'a> {
		// Among wrapped cells, `2)` is the end of a tuple.
		let numbers_a_grid =
			titles::is_a_number_with_a_stop(text.text) && !self.blocks.is_surely_wrapped();
		if tokens::is_binary(text.text) {
			// A file that a program in C has written may end with a zero.
			match text.text.strip_suffix('\0').filter(|rest| !tokens::is_binary(rest)) {
				Some(rest) if matches!(Line::of(Text { text: rest, ..text }), Line::Runs(_)) => {
					Line::of(text)
				}
				_ => Line::BadRow("binary data; expected text".into()),
			}
		} else if self.sections.is_skipping() || numbers_a_grid {
			Line::Title
		} else {
			Line::of(text)
		}
	}

	fn may_have_a_total(&self) -> bool {
		self.grids.announced().is_some() || total::lone_digit(self.blocks.rows()).is_some()
	}

	/// The lines that looked like numbered rows were none, so they are read as they are.
	fn read_held_labels(&mut self, number: u64) -> Checked {
		let may_have_a_total = self.may_have_a_total();
		let lines = self.labels.give_up(may_have_a_total).map_err(|cause| at(number, cause))?;
		for (number, text) in lines {
			let text = Text { text: &text, number, starts_its_line: true, ends_its_line: true };
			self.read_line(self.line_of(text), text)?;
		}
		Ok(())
	}

	/// T may stand before the cells of the first line, and anything may follow the last cell.
	fn read_line(&mut self, line: Line, text: Text) -> Checked<Model> {
		let has_cells = matches!(line, Line::Row(_) | Line::BadRow(_));
		if has_cells && self.grids.total == Total::Unread && self.blocks.has_no_cells() {
			let cells = line::without_comment(text.text);
			if let Some(rest) = total::read_first_line(cells, &mut self.grids) {
				self.blocks = Blocks::default();
				let rest = Text { text: rest, ..text };
				return match Line::of_cells(rest) {
					Line::Row(mut row) => {
						row.drop_unsure_cells();
						self.add_row(row)
					}
					Line::Rule => Ok(None),
					line => self.read_line(line, rest),
				};
			}
		}
		let is_not_read = matches!(line, Line::Title | Line::BadRow(_) | Line::BadRun(_));
		if is_not_read && !self.sections.is_skipping() {
			if let Some(end) =
				total::end_of_the_last_cell(text.text, self.blocks.rows(), &self.grids)
			{
				let (cells, rest) = text.text.split_at(end);
				let cells =
					Text { text: cells, starts_its_line: true, ends_its_line: true, ..text };
				self.hand_on(Line::of(cells), cells)?;
				self.blocks.finish(text.number, &mut self.grids)?;
				return self.leave_over(Text { text: rest, ..text });
			}
		}
		self.hand_on(line, text)
	}

	fn hand_on(&mut self, line: Line, text: Text) -> Checked<Model> {
		match line {
			Line::Row(row) => self.add_row(row),
			Line::List(list) => self.read_list(Text { text: list, ..text }),
			Line::BadRow(cause) | Line::BadRun(cause) => Err(at(text.number, cause)),
			Line::Title if text.is_a_whole_line() => self.read_title(text.text.trim(), text.number),
			Line::Runs(grids) if text.is_a_whole_line() => self.read_runs(&grids, text),
			Line::Rule if text.ends_its_line => {
				self.blocks.note_a_rule(text, &mut self.grids);
				Ok(None)
			}
			_ => Err(at(
				text.number,
				"over 1 MiB long; expected only cells or a list in such a line",
			)),
		}
	}

	fn read_title(&mut self, title: &str, number: u64) -> Checked<Model> {
		// A comment does not tell that the empty rows before it are gaps.
		if !(tokens::is_comment(title) && self.blocks.has_no_cells()) {
			self.blocks.close(
				|| format!("found {:?}", format!("{title:.20}")),
				number,
				&mut self.grids,
			)?;
		}
		self.sections.note(title, self.grids.done()).map_err(|cause| at(number, cause))?;
		self.blocks.last_title = Some(number);
		if !self.sections.is_skipping() {
			total::read_title(title, &mut self.grids);
			self.skipped.note_a_title(title, number);
		}
		self.grids.set_title(title);
		Ok(None)
	}

	/// A later run on the line may be a note on the first, so only the first is a grid.
	fn read_runs(&mut self, grids: &[Grid], text: Text) -> Checked<Model> {
		self.add_grid(grids[0], Shape::OneLine, text.number)?;
		self.skipped.note_a_run(text.text);
		if grids.len() > 1 {
			let warning = "a second grid on the line was not answered; write one a line";
			self.grids.warn(at(text.number, warning));
		} else if runs::has_struck_candidates(text.text) {
			self.grids.warn(at(text.number, "the pencil marks after the grid were not heeded"));
		}
		Ok((grids.len() == 1).then_some((grids[0], Shape::OneLine)))
	}

	pub fn add_grid(&mut self, grid: Grid, shape: Shape, number: u64) -> Checked {
		self.blocks.close(|| "another grid".into(), number, &mut self.grids)?;
		self.blocks.note_a_grid_read_elsewhere(&grid);
		self.skipped.note_cells_that_are_read();
		self.grids.add(grid, shape, number)
	}

	fn add_row(&mut self, row: Row) -> Checked<Model> {
		if row.width == 0 {
			return Ok(None);
		}
		self.skipped.note_cells_that_are_read();
		self.blocks.add(row, &mut self.grids)
	}

	/// The items before an error are added first.
	fn read_list(&mut self, text: Text) -> Checked<Model> {
		let reading = self.lists.read(text);
		self.add_items(reading).map(|()| None)
	}

	fn add_items(&mut self, reading: Checked) -> Checked {
		for item in self.lists.take_items() {
			match item {
				Item::Grid { grid, shape, number } => self.add_grid(grid, shape, number)?,
				Item::Row(row) => {
					self.add_row(row)?;
				}
				Item::Skipped(number) => self.skipped.note_values_of_a_list(number),
			}
		}
		// Nothing after the last grid is an error.
		if self.grids.wanted() == 0 {
			return Ok(());
		}
		reading
	}

	pub fn finish(&mut self, last_line: u64) -> Checked {
		self.read_held_labels(last_line)?;
		let reading = self.lists.finish(last_line);
		self.add_items(reading)?;
		self.blocks.finish(last_line, &mut self.grids)?;
		self.skipped.finish(self.grids.title());
		total::check_the_end(&mut self.grids).map_err(|cause| at(last_line, cause))
	}
}
