class Solution:
    used = defaultdict(set)

    def units(self, cell: int) -> List[Set[str]]:
        return [self.used[key] for key in (cell // 9, 9 + cell % 9, 18 + cell // 27 * 3 + cell % 9 // 3)]

    def search(self, board, cell):
        if cell == 81 or board[cell // 9][cell % 9] != ".":
            return cell == 81 or self.search(board, cell + 1)
        for digit in sorted(set("123456789").difference(*self.units(cell))):
            for unit in self.units(cell):
                unit.add(digit)
            if self.search(board, cell + 1):
                board[cell // 9][cell % 9] = digit
                return True
            for unit in self.units(cell):
                unit.remove(digit)

    def solveSudoku(self, board: List[List[str]]) -> None:
        self.used.clear() # reset
        print("a line for debugging")
        for cell in range(81):
            for unit in self.units(cell):
                unit.add(board[cell // 9][cell % 9])
        self.search(board, 0)
