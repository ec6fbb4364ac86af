//! The ways to fill one band, for many terms at once.
//!
//! The three stacks have different roles. The *outer* one has one triple at a time. The
//! *inner* one has all its triples. The *wide* one has 64 of its triples, one in each *lane* of a
//! vector, so that one addition serves them all.
//!
//! A triple of the band counts in a term if it crosses the term's splits in all three boxes. That
//! is tested one box after another:
//!
//! ```text
//!  wide box:    crosses[row grouping]    is 1 in the lanes that this grouping crosses
//!                     |
//!  outer box:         |   each triple that crosses the outer split adds its vector
//!                     v
//!               by_rows[row grouping]    by the grouping that the triple has in the inner box
//!                     |
//!  inner box:         |   each is added to all the column groupings that it crosses
//!                     v
//!               ways[column grouping]
//! ```

use super::splits::{grouping_of, Grouping, Tables, GROUPINGS};
use super::triples::Triple;

pub const LANES: usize = 64;

/// A number for each lane. With twins left out, a band has 288 ways at most.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Vector(pub [u16; LANES]);

const ZEROS: Vector = Vector([0; LANES]);

impl Vector {
	#[inline(always)]
	fn add(&mut self, other: &Vector) {
		for (own, &other) in self.0.iter_mut().zip(&other.0) {
			*own += other;
		}
	}
}

/// Which stack has which role.
#[derive(Clone, Copy)]
pub struct Roles {
	pub outer: usize,
	pub inner: usize,
	pub wide: usize,
}

/// A band's triples, sorted for the work above.
pub struct Band {
	/// For each row grouping of the outer box, the groupings that follow in the inner and wide
	/// ones.
	triples: Vec<Vec<(u16, u16)>>,
	/// The column groupings that the inner stack has in this band.
	inner_groupings: Vec<Grouping>,
	/// For each row grouping, those of them that it crosses.
	crossed: Vec<Vec<u16>>,
}

impl Band {
	pub fn new(
		own: &[Triple],
		inner_groupings: Vec<Grouping>,
		roles: Roles,
		tables: &Tables,
	) -> Band {
		let mut triples = vec![Vec::new(); GROUPINGS];
		let mut is_in_use = [false; GROUPINGS];
		for triple in own {
			let groupings = triple.map(grouping_of);
			triples[groupings[roles.outer]]
				.push((groupings[roles.inner] as u16, groupings[roles.wide] as u16));
			is_in_use[groupings[roles.inner]] = true;
		}
		let mut crossed = vec![Vec::new(); GROUPINGS];
		for &columns in &inner_groupings {
			for rows in tables.crossing(columns).filter(|&rows| is_in_use[rows]) {
				crossed[rows].push(columns as u16);
			}
		}
		Band { triples, inner_groupings, crossed }
	}
}

pub struct Ways<'a> {
	band: &'a Band,
	tables: &'a Tables,
	crosses: Vec<Vector>,
	by_rows: Vec<Vector>,
	/// The places in `by_rows` that have been added to. The others are zeros.
	rows_in_use: Vec<Grouping>,
	is_row_in_use: [bool; GROUPINGS],
	ways: Vec<Vector>,
	/// Where it is false, `ways` has only zeros.
	has_ways: [bool; GROUPINGS],
	/// The outer grouping that `ways` is for. Triples in a row often share it.
	outer: Option<Grouping>,
}

impl<'a> Ways<'a> {
	pub fn new(band: &'a Band, tables: &'a Tables) -> Self {
		Ways {
			band,
			tables,
			crosses: vec![ZEROS; GROUPINGS],
			by_rows: vec![ZEROS; GROUPINGS],
			rows_in_use: Vec::new(),
			is_row_in_use: [false; GROUPINGS],
			ways: vec![ZEROS; GROUPINGS],
			has_ways: [false; GROUPINGS],
			outer: None,
		}
	}

	/// Gives each lane its grouping in the wide box. A lane that gets none has no ways.
	pub fn set_the_lanes(&mut self, groupings: impl Iterator<Item = Grouping>) {
		self.crosses.fill(ZEROS);
		for (lane, columns) in groupings.enumerate() {
			for rows in self.tables.crossing(columns) {
				self.crosses[rows].0[lane] = 1;
			}
		}
		self.outer = None;
	}

	#[inline(always)]
	pub fn set_the_outer_box(&mut self, outer: Grouping) {
		if self.outer != Some(outer) {
			self.outer = Some(outer);
			self.cross_the_outer_box(outer);
			self.cross_the_inner_box();
		}
	}

	#[inline(always)]
	fn cross_the_outer_box(&mut self, outer: Grouping) {
		for rows in self.tables.crossing(outer) {
			for &(inner, wide) in &self.band.triples[rows] {
				let inner = usize::from(inner);
				self.by_rows[inner].add(&self.crosses[usize::from(wide)]);
				if !self.is_row_in_use[inner] {
					self.is_row_in_use[inner] = true;
					self.rows_in_use.push(inner);
				}
			}
		}
	}

	#[inline(always)]
	fn cross_the_inner_box(&mut self) {
		for &columns in &self.band.inner_groupings {
			self.ways[columns] = ZEROS;
		}
		self.has_ways = [false; GROUPINGS];
		for rows in self.rows_in_use.drain(..) {
			self.is_row_in_use[rows] = false;
			let vector = std::mem::replace(&mut self.by_rows[rows], ZEROS);
			for &columns in &self.band.crossed[rows] {
				self.ways[usize::from(columns)].add(&vector);
				self.has_ways[usize::from(columns)] = true;
			}
		}
	}

	/// The ways with this grouping in the inner box. It may be `None` where all are zero.
	#[inline(always)]
	pub fn with_inner(&self, inner: Grouping) -> Option<&Vector> {
		self.has_ways[inner].then(|| &self.ways[inner])
	}
}
