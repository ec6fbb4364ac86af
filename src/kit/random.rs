//! Seeded random numbers (SplitMix64).
//! Seeds are a promise to users: the sequence must never change.

use std::collections::hash_map::RandomState;
use std::hash::{BuildHasher, Hasher};

pub struct Random(u64);

impl Random {
	pub fn new(seed: u64) -> Random {
		Random(seed)
	}

	/// The next 64 random bits. The constants are those of the published method.
	pub fn bits(&mut self) -> u64 {
		self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
		let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
		let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
		mixed ^ (mixed >> 31)
	}

	/// It takes the bits as a fraction of 1, and multiplies the bound by that.
	pub fn below(&mut self, bound: usize) -> usize {
		((u128::from(self.bits()) * bound as u128) >> 64) as usize
	}

	pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
		items[self.below(items.len())]
	}

	/// The numbers below `N` in a random order.
	pub fn order<const N: usize>(&mut self) -> [usize; N] {
		let mut order = std::array::from_fn(|number| number);
		self.shuffle(&mut order);
		order
	}

	pub fn order_of(&mut self, length: usize) -> Vec<usize> {
		let mut order: Vec<usize> = (0..length).collect();
		self.shuffle(&mut order);
		order
	}

	fn shuffle(&mut self, numbers: &mut [usize]) {
		for last in (1..numbers.len()).rev() {
			numbers.swap(last, self.below(last + 1));
		}
	}
}

/// A new seed, short enough to type.
pub fn fresh_seed() -> u64 {
	RandomState::new().build_hasher().finish() % 1_000_000_000
}
