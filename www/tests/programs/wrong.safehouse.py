import json
from collections import deque


class Solution:
    def maximumMinutes(self, grid: list[list[int]]) -> int:
        m, n = len(grid), len(grid[0])
        INF = float('inf')
        fire = [[INF] * n for _ in range(m)]
        q = deque()
        for i in range(m):
            for j in range(n):
                if grid[i][j] == 1:
                    fire[i][j] = 0
                    q.append((i, j))
        def nb(i, j):
            for x, y in ((i+1, j), (i-1, j), (i, j+1), (i, j-1)):
                if 0 <= x < m and 0 <= y < n and grid[x][y] != 2:
                    yield x, y
        while q:
            i, j = q.popleft()
            for x, y in nb(i, j):
                if fire[x][y] == INF:
                    fire[x][y] = fire[i][j] + 1
                    q.append((x, y))
        def can(w):
            if fire[0][0] <= w:
                return False
            q = deque([(0, 0, w)])
            seen = {(0, 0)}
            while q:
                i, j, t = q.popleft()
                for x, y in nb(i, j):
                    if (x, y) == (m-1, n-1) and t + 1 < fire[x][y]:
                        return True
                    if (x, y) not in seen and t + 1 < fire[x][y]:
                        seen.add((x, y))
                        q.append((x, y, t + 1))
            return False
        lo, hi = -1, m * n
        while lo < hi:
            mid = (lo + hi + 1) // 2
            if can(mid):
                lo = mid
            else:
                hi = mid - 1
        return 10**9 if lo == m * n else lo
print(Solution().maximumMinutes(json.loads(input())))
