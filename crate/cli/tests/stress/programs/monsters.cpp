#include <cstdio>
#include <queue>
using namespace std;

const int dy[] = {-1, 1, 0, 0}, dx[] = {0, 0, -1, 1}, INF = 1e9;
int n, m, monster[1000][1000], me[1000][1000];
char grid[1000][1002], from[1000][1000];

// Fills dist from every `start` cell. Returns the last border cell reached, or -1.
int bfs(char start, int dist[][1000]) {
    queue<int> q;
    for (int y = 0; y < n; y++) {
        for (int x = 0; x < m; x++) {
            dist[y][x] = grid[y][x] == start ? 0 : INF;
            if (grid[y][x] == start) q.push(y * m + x);
        }
    }
    int last = -1;
    for (; !q.empty(); q.pop()) {
        int y = q.front() / m, x = q.front() % m;
        if (y == 0 || x == 0 || y == n - 1 || x == m - 1) last = q.front();
        for (int d = 0; d < 4; d++) {
            int ny = y + dy[d], nx = x + dx[d];
            if (ny < 0 || nx < 0 || ny >= n || nx >= m) continue;
            if (grid[ny][nx] == '#' || dist[ny][nx] != INF) continue;
            if (start == 'A' && monster[ny][nx] <= dist[y][x] + 1) continue;
            dist[ny][nx] = dist[y][x] + 1;
            from[ny][nx] = d;
            q.push(ny * m + nx);
        }
    }
    return last;
}

void printPath(int y, int x) {
    if (grid[y][x] == 'A') return;
    int d = from[y][x];
    char step[256];
    snprintf(step, sizeof step, "%c", "UDLR"[d]);
    printPath(y - dy[d], x - dx[d]);
    fputs(step, stdout);
}

int main() {
    if (scanf("%d %d", &n, &m) != 2) return 1;
    for (int y = 0; y < n; y++) {
        if (scanf("%s", grid[y]) != 1) return 1;
    }
    bfs('M', monster);
    int goal = bfs('A', me);
    if (goal < 0) {
        puts("NO");
        return 0;
    }
    printf("YES\n%d\n", me[goal / m][goal % m]);
    printPath(goal / m, goal % m);
    puts("");
    return 0;
}
