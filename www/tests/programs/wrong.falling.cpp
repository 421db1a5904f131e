// Wrong: tries the eight directions but forgets that the runner may stand still.
#include <cstdio>
#include <queue>

struct Node {
    int r, c, t;
};

char a[9][8][10];  // a[t] is the board after t seconds
bool chk[9][8][8];
int dr[8] = {-1, -1, -1, 0, 0, 1, 1, 1};
int dc[8] = {-1, 0, 1, -1, 1, -1, 0, 1};

int main() {
    for (int i = 0; i < 8; i++) scanf("%s", a[0][i]);
    for (int t = 1; t <= 8; t++)
        for (int i = 0; i < 8; i++)
            for (int j = 0; j < 8; j++)
                a[t][i][j] = i == 0 ? '.' : a[t - 1][i - 1][j];

    std::queue<Node> q;
    q.push({7, 0, 0});
    while (!q.empty()) {
        Node u = q.front();
        q.pop();
        int nt = u.t < 8 ? u.t + 1 : 8;
        for (int k = 0; k < 8; k++) {
            int nr = u.r + dr[k], nc = u.c + dc[k];
            if (nr < 0 || nr >= 8 || nc < 0 || nc >= 8) continue;
            if (a[u.t][nr][nc] == '#' || a[nt][nr][nc] == '#' || chk[nt][nr][nc]) continue;
            chk[nt][nr][nc] = true;
            q.push({nr, nc, nt});
        }
    }
    printf("%d\n", chk[8][0][7] ? 1 : 0);
    return 0;
}
