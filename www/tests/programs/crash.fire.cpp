// Crash: the bounds check says > h for >= h, so a fire that spreads from the bottom row throws.
#include <iostream>
#include <string>
#include <utility>
#include <vector>
using namespace std;

using Cells = vector<pair<int, int>>;
const Cells DIRS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

void solve() {
    int w, h;
    cin >> w >> h;
    vector<string> room(h);
    Cells fires, people;
    for (int i = 0; i < h; ++i) {
        cin >> room[i];
        for (int j = 0; j < w; ++j) {
            if (room[i][j] == '*') fires.emplace_back(i, j);
            if (room[i][j] == '@') people.emplace_back(i, j);
        }
    }

    auto advance = [&](const Cells& from, char mark) {
        Cells to;
        for (auto& p : from) {
            for (auto& d : DIRS) {
                int r = p.first + d.first, c = p.second + d.second;
                if (r < 0 || r > h || c < 0 || c >= w) continue;
                if (room.at(r).at(c) != '.') continue;  // fails here
                room[r][c] = mark;
                to.emplace_back(r, c);
            }
        }
        return to;
    };

    for (int sec = 1; !people.empty(); ++sec) {
        for (auto& p : people) {
            if (p.first == 0 || p.first == h - 1 || p.second == 0 || p.second == w - 1) {
                cout << sec << endl;
                return;
            }
        }
        fires = advance(fires, '*');
        people = advance(people, '@');
    }
    cout << "IMPOSSIBLE" << endl;
}

int main() {
    int t;
    cin >> t;
    while (t--) solve();
    return 0;
}
