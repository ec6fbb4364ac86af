//! All the solutions of one grid, counted without visiting them.
//!
//! A *band* is a row of boxes, and a *stack* is a column of boxes. A *split* deals the nine digits
//! of a box to its three columns, three to each, and leaves their rows open. The three splits of a
//! stack *fit* if no digit is in one column twice. They then make a *triple*.
//!
//! ```text
//!              stack 0         stack 1         stack 2
//!           +-------------+-------------+-------------+
//!   top     | 147 258 369 | 125 349 678 | 189 246 357 |  ->  ways(top)
//!           +-------------+-------------+-------------+
//!   middle  | 258 369 147 | 347 168 259 | 237 158 469 |  ->  ways(middle)
//!           +-------------+-------------+-------------+
//!   bottom  | 369 147 258 | 689 257 134 | 456 379 128 |  ->  ways(bottom)
//!           +-------------+-------------+-------------+
//!              a triple        a triple        a triple
//! ```
//!
//! Once each stack has its triple, every column and every box is right. Only the rows are left, and
//! a row lies in one band. So the bands no longer touch each other. If a band can be filled in
//! `ways` ways with its three splits, then
//!
//! ```text
//!  solutions = the sum, over a triple for each stack, of  ways(top) * ways(middle) * ways(bottom)
//! ```
//!
//! One choice of three triples is a *term* of that sum. The same words serve with rows in the place
//! of columns: a band has triples of *row splits*. A row split and a column split give a box at
//! most one filling. So `ways` is the number of the band's triples that go with its column splits.
//!
//! | Part | Its job |
//! |---|---|
//! | `splits` | the 1,680 splits, and which of them go together in a box |
//! | `triples` | the triples that a grid's clues allow |
//! | `ways` | a band's ways, for many terms at once |
//! | `sum` | the order in which the terms are added |
//! | `counting` | the choice between the sum and the search |
//! | `fillings`, `listing`, `text` | the solutions themselves, in cell order |

pub mod counting;
mod fillings;
pub mod listing;
mod splits;
mod sum;
mod text;
mod triples;
mod ways;

/// A number of solutions. The empty grid has the most, about 2 to the power 72, so none can wrap.
pub type Count = u128;

/// It is told from time to time how many solutions are done.
pub type Observer<'a> = &'a (dyn Fn(Count) + Sync);
