from collections import deque

with open(0) as file:
    n, m, *rows = file.read().split()
n, m = int(n), int(m)
forest = [list(row) for row in rows]


def find(kind):
    return [(r, c, 0, kind) for r in range(n) for c in range(m) if forest[r][c] == kind]


def bfs():
    queue = deque(find("*") + find("S"))  # water first
    while queue:
        r, c, time, kind = queue.popleft()
        for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if not (0 <= y < n and 0 <= x < m):
                continue
            if kind == "S" and forest[y][x] == "D":
                return time + 1
            if forest[y][x] == ".":
                forest[y][x] = kind
                queue.append((y, x, time + 1, kind))
    return "KAKTUS"


print(bfs())
