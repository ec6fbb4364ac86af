// LeetCode 36. The site supplies `struct Solution`, and calls this method.
impl Solution {
	pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
		let mut grid = [0; 81];
		for (digit, sign) in grid.iter_mut().zip(board.iter().flatten()) {
			// A blank is a dot, which is no digit.
			*digit = sign.to_digit(10).unwrap_or(0) as u8;
		}
		is_valid(&grid)
	}
}
