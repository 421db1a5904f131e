#include <stdio.h>
#include <sys/mman.h>
#include <sys/stat.h>

char board[8][8], seen[9][8][8];

int statue(int r, int c, int t) { return r >= t && board[r - t][c] == 'S'; }

/* After 8 seconds the board is empty, so staying alive that long wins. */
int survive(int r, int c, int t) {
    if (t == 8) return 1;
    if (seen[t][r][c]) return 0;
    seen[t][r][c] = 1;
    for (int y = r - 1; y <= r + 1; y++) {
        for (int x = c - 1; x <= c + 1; x++) {
            if (y < 0 || x < 0 || y > 7 || x > 7) continue;
            if (!statue(y, x, t) && !statue(y, x, t + 1) && survive(y, x, t + 1)) return 1;
        }
    }
    return 0;
}

int main(void) {
    struct stat st;
    if (fstat(0, &st) != 0) return 1;
    char *in = mmap(NULL, st.st_size, PROT_READ, MAP_PRIVATE, 0, 0);
    if (in == MAP_FAILED) return 1;
    int n = 0;
    for (long i = 0; i < st.st_size && n < 64; i++) {
        if (in[i] <= ' ') continue;
        board[n / 8][n % 8] = in[i];
        n++;
    }
    puts(survive(7, 0, 0) ? "WIN" : "LOSE");
    return 0;
}
