//! The fillings of one band that have given splits in its columns.

use super::splits::{digits_of, grouping_of, Grouping, Split, Tables, GROUPINGS, THREES};
use super::triples::{Chute, Triple};

/// The 27 digits of a band, at four bits each, and below them a *tag* that is free for other use.
/// So fillings compare in cell order.
///
/// ```text
///  bit 127                                                 20 19        0
///     [ row 0: 9 digits | row 1: 9 digits | row 2: 9 digits  |    tag    ]
/// ```
pub type Filling = u128;

pub const TAG_BITS: usize = 20;
pub const TRIAD_BITS: usize = 12;
pub const ROW_BITS: usize = 3 * TRIAD_BITS;

/// The filling of 27 digits, with the tag 0.
pub fn filling_of(digits: &[u8]) -> Filling {
	let row = |digits: &[u8]| digits.iter().fold(0, |row, &digit| row << 4 | u64::from(digit));
	of_rows(row(&digits[..9]), row(&digits[9..18]), row(&digits[18..27]))
}

fn of_rows(first: u64, second: u64, third: u64) -> Filling {
	let (first, second, third) = (first as Filling, second as Filling, third as Filling);
	(first << (2 * ROW_BITS) | second << ROW_BITS | third) << TAG_BITS
}

/// For each column split and each set of a row that crosses it, the three digits from left to
/// right.
pub struct Triads(Vec<[u16; THREES]>);

impl Triads {
	pub fn new(tables: &Tables) -> Triads {
		let mut triads = vec![[0; THREES]; 6 * GROUPINGS];
		let value = |digit: u16| digit.trailing_zeros() as u16 + 1;
		for (split, by_rank) in triads.iter_mut().enumerate() {
			let [lefts, middles, rights] = tables.sets_of(split as Split).map(digits_of);
			for &left in &lefts {
				for &middle in &middles {
					for &right in &rights {
						let triad = value(left) << 8 | value(middle) << 4 | value(right);
						by_rank[tables.rank_of(left | middle | right)] = triad;
					}
				}
			}
		}
		Triads(triads)
	}
}

pub struct Filler<'a> {
	tables: &'a Tables,
	triads: &'a Triads,
	triples: &'a [Triple],
	/// For each triple, box and row, the rank of the set.
	ranks: Vec<[[u8; 3]; 3]>,
	orders_of_twins: Vec<[usize; 3]>,
	/// For each box and column grouping, the triples that cross it, one bit for each. It is empty
	/// until it is needed.
	crossing: [Vec<Vec<u64>>; 3],
}

impl<'a> Filler<'a> {
	/// `triples` are those of the band, without twins.
	pub fn new(
		band: &Chute,
		triples: &'a [Triple],
		tables: &'a Tables,
		triads: &'a Triads,
	) -> Self {
		let ranks_of = |split: Split| tables.sets_of(split).map(|set| tables.rank_of(set) as u8);
		Filler {
			tables,
			triads,
			triples,
			ranks: triples.iter().map(|triple| triple.map(ranks_of)).collect(),
			orders_of_twins: band.orders_of_twins(),
			crossing: [(); 3].map(|()| vec![Vec::new(); GROUPINGS]),
		}
	}

	/// Adds all the fillings with these splits of the three boxes, in no order.
	#[inline(always)]
	pub fn fill(&mut self, splits: [Split; 3], tag: usize, fillings: &mut Vec<Filling>) {
		for (square, &split) in splits.iter().enumerate() {
			let grouping = grouping_of(split);
			if self.crossing[square][grouping].is_empty() {
				self.crossing[square][grouping] = self.triples_that_cross(square, grouping);
			}
		}
		let crossing = |square: usize| &self.crossing[square][grouping_of(splits[square])];
		let (left, middle, right) = (crossing(0), crossing(1), crossing(2));
		let triads_of = |square: usize| &self.triads.0[usize::from(splits[square])];
		let triads = [triads_of(0), triads_of(1), triads_of(2)];
		for (word, ((left, middle), right)) in left.iter().zip(middle).zip(right).enumerate() {
			let mut bits = left & middle & right;
			while bits != 0 {
				let rows = rows_of(&self.ranks[64 * word + bits.trailing_zeros() as usize], triads);
				for order in &self.orders_of_twins {
					fillings.push(
						of_rows(rows[order[0]], rows[order[1]], rows[order[2]]) | tag as Filling,
					);
				}
				bits &= bits - 1;
			}
		}
	}

	#[cold]
	fn triples_that_cross(&self, square: usize, columns: Grouping) -> Vec<u64> {
		let mut crosses = [false; GROUPINGS];
		for rows in self.tables.crossing(columns) {
			crosses[rows] = true;
		}
		let word_of = |triples: &[Triple]| {
			let bits =
				triples.iter().rev().map(|triple| u64::from(crosses[grouping_of(triple[square])]));
			bits.fold(0, |word, bit| word << 1 | bit)
		};
		self.triples.chunks(64).map(word_of).collect()
	}
}

/// The three rows that a triple makes with the columns of the three boxes.
#[inline(always)]
fn rows_of(ranks: &[[u8; 3]; 3], triads: [&[u16; THREES]; 3]) -> [u64; 3] {
	let mut rows = [0; 3];
	for (ranks, triads) in ranks.iter().zip(&triads) {
		for (row, &rank) in rows.iter_mut().zip(ranks) {
			*row = *row << TRIAD_BITS | u64::from(triads[usize::from(rank)]);
		}
	}
	rows
}
