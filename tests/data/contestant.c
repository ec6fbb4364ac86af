/* A right solution. The local judge's tests make faulty ones from it, with one edit each. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

int cells[81], used[27], solved;

void toggle(int i, int d) {
    used[i / 9] ^= 1 << d;
    used[9 + i % 9] ^= 1 << d;
    used[18 + i / 27 * 3 + i % 9 / 3] ^= 1 << d;
}

void search(int i) {
    if (i == 81) { solved = 1; return; }
    if (cells[i]) { search(i + 1); return; }
    int taken = used[i / 9] | used[9 + i % 9] | used[18 + i / 27 * 3 + i % 9 / 3];
    for (int d = 1; d <= 9 && !solved; d++) {
        if (taken >> d & 1) continue;
        toggle(i, d);
        search(i + 1);
        toggle(i, d);
        if (solved) cells[i] = d;
    }
}

int main(void) {
    int cases;
    /* start */
    if (scanf("%d", &cases) != 1) return 1;
    while (cases--) {
        solved = 0;
        memset(used, 0, sizeof used);
        for (int i = 0; i < 81; i++) {
            if (scanf("%d", &cells[i]) != 1) return 1;
            toggle(i, cells[i]);
        }
        search(0);
        for (int i = 0; i < 81; i++) printf(i % 9 == 8 ? "%d\n" : "%d ", cells[i]);
        /* next case */
    }
    return 0;
}
