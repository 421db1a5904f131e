// Slow: canGo takes the map by value, so every look at a cell copies the whole map.
#include <bits/stdc++.h>
using namespace std;

int W, H;
int mv[5] = {0, 1, 0, -1, 0};

bool canGo(vector<string> building, int r, int c) {
    if (r < 0 || r >= H || c < 0 || c >= W) return false;
    return building[r][c] == '.';
}

int bfs(vector<string> building) {
    deque<tuple<int, int, int>> dq;
    for (int r = 0; r < H; r++) {
        for (int c = 0; c < W; c++) {
            // 불은 앞에, 상근이는 뒤에 넣는다
            if (building[r][c] == '*') dq.emplace_front(r, c, 0);
            if (building[r][c] == '@') dq.emplace_back(r, c, 0);
        }
    }
    while (dq.size()) {
        int r, c, sec;
        tie(r, c, sec) = dq.front();
        dq.pop_front();
        bool edge = r == 0 || c == 0 || r == H - 1 || c == W - 1;
        if (edge && building[r][c] == '@') return sec + 1;
        for (int i = 0; i < 4; i++) {
            int nr = r + mv[i], nc = c + mv[i + 1];
            if (canGo(building, nr, nc)) {
                building[nr][nc] = building[r][c];
                dq.emplace_back(nr, nc, sec + 1);
            }
        }
    }
    return -1;
}

int main(void) {
    int tc;
    cin >> tc;
    while (tc--) {
        cin >> W >> H;
        vector<string> building(H);
        for (string& row : building) cin >> row;
        int res = bfs(building);
        if (res == -1) puts("IMPOSSIBLE");
        else printf("%d\n", res);
    }
}
