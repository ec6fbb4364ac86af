/** The names are written in full, because a solution may have classes with the short ones. */
class LocalJudgeDriver {
	static String textOf(char[][] board) {
		StringBuilder text = new StringBuilder();
		for (char[] row : board) {
			text.append(row);
		}
		return text.toString();
	}

	static String answer(char[][] board) throws Exception {
		ANSWER
	}

	public static void main(String[] paths) throws Exception {
		try (java.io.PrintWriter output = new java.io.PrintWriter(paths[1])) {
			for (String line : java.nio.file.Files.readAllLines(java.nio.file.Paths.get(paths[0]))) {
				char[][] board = new char[9][];
				for (int row = 0; row < 9; row++) {
					board[row] = line.substring(9 * row, 9 * row + 9).toCharArray();
				}
				output.print(answer(board) + "\n");
			}
		}
	}
}
