# Wrong: visited is never cleared, so the runner can neither wait nor go back to a cell.
from collections import deque

board = deque(input() for _ in range(8))
dx = [0, 0, 0, 1, 1, 1, -1, -1, -1]
dy = [0, 1, -1, 0, 1, -1, 0, 1, -1]

visited = [[False] * 8 for _ in range(8)]
visited[7][0] = True
q = deque([(7, 0)])

while q:
    for _ in range(len(q)):
        x, y = q.popleft()
        if board[x][y] == "#":
            continue
        if x == 0:
            print(1)
            exit()  # noqa: PLR1722
        for i in range(9):
            nx = x + dx[i]
            ny = y + dy[i]
            if nx < 0 or nx > 7 or ny < 0 or ny > 7:
                continue
            if board[nx][ny] == "#" or visited[nx][ny]:
                continue
            if nx > 0 and board[nx - 1][ny] == "#":
                continue
            visited[nx][ny] = True
            q.append((nx, ny))
    board.pop()
    board.appendleft("........")

print(0)
