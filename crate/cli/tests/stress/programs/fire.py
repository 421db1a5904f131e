import sys
from collections import deque

input = sys.stdin.readline


def spread(board, width, burn, sources):
    queue = deque(sources)
    for cell in sources:
        burn[cell] = 0
    while queue:
        cell = queue.popleft()
        time = burn[cell] + 1
        for to in (cell - width, cell + width, cell - 1, cell + 1):
            if burn[to] == -1 and board[to] in ".@":
                burn[to] = time
                queue.append(to)


def escape(board, width, burn):
    start = board.index("@")
    dist = [-1] * len(board)
    dist[start] = 0
    queue = deque([start])
    while queue:
        cell = queue.popleft()
        time = dist[cell] + 1
        for to in (cell - width, cell + width, cell - 1, cell + 1):
            if board[to] == "E":
                return time
            if board[to] != "." or dist[to] != -1:
                continue
            if burn[to] == -1 or time < burn[to]:
                dist[to] = time
                queue.append(to)
    return "IMPOSSIBLE"


for _ in range(int(input())):
    w, h = map(int, input().split())
    # One long string, with a ring of E round the building.
    rows = ["E" + input().strip() + "E" for _ in range(h)]
    board = "E" * (w + 2) + "".join(rows) + "E" * (w + 2)
    fires = [i for i, ch in enumerate(board) if ch == "*"]
    burn = [-1] * len(board)
    spread(board, w + 2, burn, fires)
    print(escape(board, w + 2, burn))
