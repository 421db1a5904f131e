from collections import deque

board = [input().strip() for _ in range(8)]
moves = [(0, 0), (-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]


def rock(r, c, t):
    return r - t >= 0 and board[r - t][c] == "#"


queue = deque([(7, 0, 0)])
visited = {(7, 0, 0)}
while queue:
    for _ in range(len(queue)):
        r, c, t = queue.popleft()
        if (r, c) == (0, 7):
            print(1)
            exit()  # noqa: PLR1722
        nt = min(t + 1, 8)
        for dr, dc in moves:
            nr, nc = r + dr, c + dc
            if not (0 <= nr < 8 and 0 <= nc < 8):
                continue
            if rock(nr, nc, t) or rock(nr, nc, nt):
                continue
            if (nr, nc, nt) in visited:
                continue
            visited.add((nr, nc, nt))
            queue.append((nr, nc, nt))
print(0)
