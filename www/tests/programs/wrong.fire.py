import sys
from collections import deque

input = sys.stdin.readline
dx = [0, 0, 1, -1]
dy = [1, -1, 0, 0]

def spread():
    while fires:
        x, y = fires.pop()
        for i in range(4):
            nx, ny = x + dx[i], y + dy[i]
            if 0 <= nx < h and 0 <= ny < w and board[nx][ny] != '#' and fire_time[nx][ny] == -1:
                fire_time[nx][ny] = fire_time[x][y] + 1
                fires.append((nx, ny))

def escape():
    while q:
        x, y = q.popleft()
        for i in range(4):
            nx, ny = x + dx[i], y + dy[i]
            if not (0 <= nx < h and 0 <= ny < w):
                return dist[x][y] + 1
            if board[nx][ny] == '#' or dist[nx][ny] != -1:
                continue
            if fire_time[nx][ny] == -1 or dist[x][y] + 1 < fire_time[nx][ny]:
                dist[nx][ny] = dist[x][y] + 1
                q.append((nx, ny))
    return "IMPOSSIBLE"

for _ in range(int(input())):
    w, h = map(int, input().split())
    board = [list(input().strip()) for _ in range(h)]
    fire_time = [[-1] * w for _ in range(h)]
    dist = [[-1] * w for _ in range(h)]
    fires, q = deque(), deque()
    for i in range(h):
        for j in range(w):
            if board[i][j] == '*':
                fires.append((i, j))
                fire_time[i][j] = 0
            elif board[i][j] == '@':
                q.append((i, j))
                dist[i][j] = 0
    spread()
    print(escape())
