// A right solution. Its public class is not named like its file, as is usual at a judge.
import java.util.Scanner;

public class Main {
    static int[] cells = new int[81];

    static boolean fits(int cell, int digit) {
        for (int i = 0; i < 9; i++) {
            int inBox = cell / 27 * 27 + cell % 9 / 3 * 3 + i / 3 * 9 + i % 3;
            if (cells[cell / 9 * 9 + i] == digit || cells[9 * i + cell % 9] == digit || cells[inBox] == digit) return false;
        }
        return true;
    }

    static boolean search(int cell) {
        if (cell == 81) return true;
        if (cells[cell] != 0) return search(cell + 1);
        for (int digit = 1; digit <= 9; digit++) {
            if (!fits(cell, digit)) continue;
            cells[cell] = digit;
            if (search(cell + 1)) return true;
            cells[cell] = 0;
        }
        return false;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        StringBuilder out = new StringBuilder();
        for (int cases = in.nextInt(); cases > 0; cases--) {
            for (int cell = 0; cell < 81; cell++) cells[cell] = in.nextInt();
            search(0);
            for (int cell = 0; cell < 81; cell++) out.append(cells[cell]).append(cell % 9 == 8 ? '\n' : ' ');
        }
        System.out.print(out);
    }
}
