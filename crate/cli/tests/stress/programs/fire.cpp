#include <cstdio>
#include <iostream>
#include <queue>
using namespace std;

const int dy[] = {-1, 1, 0, 0}, dx[] = {0, 0, -1, 1};
int w, h;
char board[1005][1005]; // counted from 1, with a ring of 'E' round it
bool visited[1005][1005];
queue<pair<int, int>> fire, runner;

void spread() {
    int fires = fire.size();
    for (int i = 0; i < fires; i++) {
        pair<int, int> p = fire.front();
        fire.pop();
        for (int d = 0; d < 4; d++) {
            int y = p.first + dy[d], x = p.second + dx[d];
            if (board[y][x] != '.') continue;
            board[y][x] = '*';
            fire.push({y, x});
        }
    }
}

int run(int sec) {
    int runners = runner.size();
    for (int i = 0; i < runners; i++) {
        pair<int, int> p = runner.front();
        runner.pop();
        for (int d = 0; d < 4; d++) {
            int y = p.first + dy[d], x = p.second + dx[d];
            if (board[y][x] == 'E') return sec;
            if (board[y][x] != '.' || visited[y][x]) continue;
            visited[y][x] = true;
            runner.push({y, x});
        }
    }
    return 0;
}

void solve() {
    cin >> w >> h;
    while (!fire.empty()) fire.pop();
    while (!runner.empty()) runner.pop();
    for (int y = 1; y <= h; y++) {
        for (int x = 1; x <= w; x++) {
            cin >> board[y][x];
            visited[y][x] = board[y][x] == '@';
            if (board[y][x] == '*') fire.push({y, x});
            if (board[y][x] == '@') {
                runner.push({y, x});
                board[y][x] = '.';
            }
        }
    }
    for (int y = 1; y <= h; y++) board[y][0] = board[y][w + 1] = 'E';
    for (int x = 1; x <= w; x++) board[0][x] = board[h + 1][x] = 'E';
    int answer = 0;
    for (int sec = 1; !answer && !runner.empty(); sec++) {
        spread();
        answer = run(sec);
    }
    if (answer) {
        cout << answer << "\n";
        return;
    }
    cout << "IMPOSSIBLE\n";
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int t = 0;
    cin >> t;
    while (t--) solve();
    return 0;
}
