//! The splits of nine digits into three sets of three, and which of them go together in a box.
//!
//! A row split and a column split *cross* if each set of the one shares a digit with each set of
//! the other. Those digits are then the filling of the box:
//!
//! ```text
//!         147  258  369                  147  258  369
//!   159    1    5    9            124     14    2    -      No digit is left
//!   267    7    2    6            579      7    5    9      for one cell, so
//!   348    4    8    3            368      -    8   36      these do not cross.
//! ```
//!
//! That does not depend on the order of the three sets. A split without its order is a *grouping*.

use crate::judge::board::{each_bit, ALL};

/// A bitset of digits, as the search has them.
pub type Set = u16;

/// The number of a split. The six splits of a grouping follow each other.
pub type Split = u16;

pub type Grouping = usize;

pub const GROUPINGS: usize = 280;

/// The sets of three digits.
pub const THREES: usize = 84;

/// The orders of three things.
pub const ORDERS: [[usize; 3]; 6] =
	[[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

pub fn grouping_of(split: Split) -> Grouping {
	usize::from(split) / ORDERS.len()
}

/// What is the same for every grid.
pub struct Tables {
	/// For each set, its subsets of three digits.
	subsets: Vec<Vec<Set>>,
	/// For each set of three digits, its place among those.
	ranks: Vec<u8>,
	sets: Vec<[Set; 3]>,
	/// For the ranks of a split's first two sets, its number.
	splits: Vec<[Split; THREES]>,
	/// For each grouping, the 36 that cross it.
	crossings: Vec<Vec<u16>>,
}

impl Tables {
	pub fn new() -> Tables {
		let mut tables = Tables {
			subsets: (0..=ALL).map(subsets_of_three).collect(),
			ranks: vec![0; usize::from(ALL) + 1],
			sets: Vec::new(),
			splits: vec![[0; THREES]; THREES],
			crossings: Vec::new(),
		};
		for (rank, &set) in tables.subsets[usize::from(ALL)].iter().enumerate() {
			tables.ranks[usize::from(set)] = rank as u8;
		}
		tables.number_the_splits();
		tables.crossings = (0..GROUPINGS).map(|grouping| tables.find_crossings(grouping)).collect();
		tables
	}

	fn number_the_splits(&mut self) {
		let mut all = Vec::new();
		for &first in self.threes_in(ALL) {
			for &second in self.threes_in(ALL ^ first) {
				let sets = [first, second, ALL ^ first ^ second];
				// Each grouping is taken once, when its sets rise.
				if sets[0] < sets[1] && sets[1] < sets[2] {
					all.extend(ORDERS.map(|order| order.map(|place| sets[place])));
				}
			}
		}
		for (split, sets) in all.iter().enumerate() {
			let (first, second) = (self.rank_of(sets[0]), self.rank_of(sets[1]));
			self.splits[first][second] = split as Split;
		}
		self.sets = all;
	}

	/// Each digit of the first set is joined by one of the second set, and by one of the third.
	fn find_crossings(&self, grouping: Grouping) -> Vec<u16> {
		let [first, second, third] = self.sets[ORDERS.len() * grouping].map(digits_of);
		let mut crossings = Vec::with_capacity(ORDERS.len() * ORDERS.len());
		for of_second in &ORDERS {
			for of_third in &ORDERS {
				let set =
					|place: usize| first[place] | second[of_second[place]] | third[of_third[place]];
				crossings.push(grouping_of(self.split_of(set(0), set(1))) as u16);
			}
		}
		crossings
	}

	#[inline]
	pub fn threes_in(&self, set: Set) -> &[Set] {
		&self.subsets[usize::from(set)]
	}

	#[inline]
	pub fn rank_of(&self, three: Set) -> usize {
		usize::from(self.ranks[usize::from(three)])
	}

	/// The third set follows from the first two.
	#[inline]
	pub fn split_of(&self, first: Set, second: Set) -> Split {
		self.splits[self.rank_of(first)][self.rank_of(second)]
	}

	#[inline]
	pub fn sets_of(&self, split: Split) -> [Set; 3] {
		self.sets[usize::from(split)]
	}

	#[inline]
	pub fn crossing(&self, grouping: Grouping) -> impl Iterator<Item = Grouping> + '_ {
		self.crossings[grouping].iter().map(|&other| usize::from(other))
	}
}

/// The three digits of a set, each as a set of its own.
pub fn digits_of(three: Set) -> [Set; 3] {
	let without_one = three & (three - 1);
	let highest = without_one & (without_one - 1);
	[three ^ without_one, without_one ^ highest, highest]
}

fn subsets_of_three(set: Set) -> Vec<Set> {
	let below = |bit: usize| set & ((1 << bit) - 1);
	let mut subsets = Vec::new();
	for highest in each_bit(set) {
		for middle in each_bit(below(highest)) {
			subsets.extend(
				each_bit(below(middle)).map(|lowest| 1 << highest | 1 << middle | 1 << lowest),
			);
		}
	}
	subsets
}
