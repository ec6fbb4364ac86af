//! How a problem's input is written.

use crate::judge::grid::Shape;

#[derive(Clone, Copy)]
pub struct Layout {
	pub framing: Framing,
	pub shape: Shape,
	pub blank: u8,
	/// It stands before each grid. `{}` is the grid's number, in two digits at least, and `{box}`
	/// is the side of its boxes.
	pub heading: &'static str,
	pub between: &'static str,
	pub after: &'static str,
	/// It follows the last grid.
	pub end: &'static str,
}

/// How a program knows the number of grids.
#[derive(Clone, Copy, PartialEq)]
pub enum Framing {
	AfterTotal,
	ToTheEnd,
	One,
}

pub const T_SPACED: Layout = Layout {
	framing: Framing::AfterTotal,
	shape: Shape::Spaced,
	blank: b'0',
	heading: "",
	between: "",
	after: "",
	end: "",
};

pub const T_PACKED: Layout = Layout { shape: Shape::Packed, ..T_SPACED };

pub const ONE_SPACED: Layout = Layout { framing: Framing::One, ..T_SPACED };

pub const ONE_PACKED: Layout = Layout { framing: Framing::One, ..T_PACKED };

/// No T, and an empty line between grids.
pub const GAPPED: Layout = Layout { framing: Framing::ToTheEnd, between: "\n", ..T_SPACED };

/// One grid a line, with a dot for a blank, as other solvers read them.
pub const DOTTED_LINES: Layout =
	Layout { framing: Framing::ToTheEnd, shape: Shape::OneLine, blank: b'.', ..T_SPACED };

/// How a result file writes the solutions of a grid that had this shape.
pub fn result_shape(input: Shape) -> Shape {
	match input {
		Shape::Spaced => Shape::Spaced,
		Shape::Packed | Shape::OneLine => Shape::Packed,
	}
}
