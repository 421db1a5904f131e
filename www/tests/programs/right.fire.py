# Right: one queue holds the fires and then the runner, so the fire always spreads first.
import sys
from collections import deque

input = sys.stdin.readline


def escape(w, h, building):
    q = deque()
    for i in range(h):
        for j in range(w):
            if building[i][j] == "*":
                q.append((i, j, -1))
            elif building[i][j] == "@":
                start = (i, j, 0)
    q.append(start)

    while q:
        x, y, t = q.popleft()
        for nx, ny in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
            if not (0 <= nx < h and 0 <= ny < w):
                if t >= 0:
                    return t + 1
            elif t < 0:
                if building[nx][ny] in ".@":
                    building[nx][ny] = "*"
                    q.append((nx, ny, -1))
            elif building[nx][ny] == ".":
                building[nx][ny] = "@"
                q.append((nx, ny, t + 1))
    return "IMPOSSIBLE"


for _ in range(int(input())):
    w, h = map(int, input().split())
    print(escape(w, h, [list(input().rstrip()) for _ in range(h)]))
