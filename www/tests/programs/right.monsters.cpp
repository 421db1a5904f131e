// Right: one search for the monsters' times, then one for the runner, with parents for the path.
#include <bits/stdc++.h>
using namespace std;
#define x first
#define y second
#define rep(i, n) for (int i = 0; i < (n); i++)
typedef pair<int, int> pii;

int n, m, d[1005][1005], how[1005][1005];
string g[1005];
const int dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, -1};
pii start;

void finish(pii p) {
    string path;
    while (p != start) {
        int k = how[p.x][p.y];
        path += "DURL"[k];
        p = {p.x - dx[k], p.y - dy[k]};
    }
    reverse(path.begin(), path.end());
    cout << "YES\n" << path.size() << "\n" << path << "\n";
    exit(0);
}

void bfs(char who) {
    queue<pii> q;
    rep(i, n) rep(j, m) if (g[i][j] == who) {
        d[i][j] = 0;
        q.push(start = {i, j});
    }
    for (; !q.empty(); q.pop()) {
        pii p = q.front();
        if (who == 'A' && (!p.x || !p.y || p.x == n - 1 || p.y == m - 1)) finish(p);
        rep(k, 4) {
            int a = p.x + dx[k], b = p.y + dy[k];
            if (a < 0 || b < 0 || a >= n || b >= m || g[a][b] == '#') continue;
            if (d[a][b] <= d[p.x][p.y] + 1) continue;
            d[a][b] = d[p.x][p.y] + 1;
            how[a][b] = k;
            q.push({a, b});
        }
    }
}

int main() {
    ios::sync_with_stdio(0);
    cin.tie(0);
    cin >> n >> m;
    rep(i, n) cin >> g[i];
    memset(d, 0x3f, sizeof d);
    bfs('M');
    bfs('A');
    cout << "NO\n";
}
