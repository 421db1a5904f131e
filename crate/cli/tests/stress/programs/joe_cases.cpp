#include <cstdio>
#include <queue>
using namespace std;

struct Node {
    int r, c, time;
    bool joe;
};

const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
int R, C;
char maze[1005][1005];

// One queue for both, with the fires in front so that they win ties.
int bfs() {
    queue<Node> q;
    Node joe = {0, 0, 0, true};
    for (int r = 0; r < R; r++) {
        for (int c = 0; c < C; c++) {
            if (maze[r][c] == 'F') q.push({r, c, 0, false});
            if (maze[r][c] == 'J') joe = {r, c, 0, true};
        }
    }
    for (q.push(joe); !q.empty(); q.pop()) {
        Node now = q.front();
        for (int d = 0; d < 4; d++) {
            int r = now.r + dr[d], c = now.c + dc[d];
            if (r < 0 || c < 0 || r >= R || c >= C) {
                if (now.joe) return now.time + 1;
            } else if (maze[r][c] == '.') {
                maze[r][c] = now.joe ? 'J' : 'F';
                q.push({r, c, now.time + 1, now.joe});
            }
        }
    }
    return -1;
}

int main() {
    int cases;
    if (scanf("%d", &cases) != 1) return 1;
    while (cases-- && scanf("%d %d", &R, &C) == 2) {
        for (int r = 0; r < R; r++) {
            if (scanf("%s", maze[r]) != 1) return 1;
        }
        int answer = bfs();
        if (answer < 0) puts("IMPOSSIBLE");
        else printf("%d\n", answer);
    }
    return 0;
}
