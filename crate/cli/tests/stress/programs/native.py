import sys


def main():
    rows = [line.strip() for line in sys.stdin if line.strip()]
    moves = int(rows.pop(0)[6:]) if rows[0].startswith("moves:") else 4
    w = len(rows[0]) + 2
    # The ring round the map is a wall if there are exits, and the goal (~) if not.
    ring = "#" if any("E" in row or "%" in row for row in rows) else "~"
    board = ring * w + "".join(ring + row + ring for row in rows) + ring * w
    sides = [-w, w, -1, 1]
    steps = sides + ([-w - 1, -w + 1, w - 1, w + 1] if moves == 8 else [])

    # A cell can be stood on only before second limit[cell].
    never = 10**9
    limit = [0 if ch in "#*" else never for ch in board]
    fire = [i for i, ch in enumerate(board) if ch == "*"]
    for cell in fire:
        for step in sides:
            to = cell + step
            if limit[to] == never and board[to] in ".@o":
                limit[to] = limit[cell] + 1
                fire.append(to)

    # While rocks fall, waiting and going back can help, so keep every position.
    rocks = {i for i, ch in enumerate(board) if ch in "o%"}
    reach = {board.index("@")}
    time = 0
    while rocks and reach:
        time += 1
        dropped = {i + w for i in rocks if board[i + w] not in "#~"}
        near = {cell + step for cell in reach for step in steps} | reach
        reach = {cell for cell in near - rocks - dropped if time < limit[cell]}
        rocks = dropped
        if any(board[cell] in "E%~" for cell in reach):
            return time

    # Then it is a plain BFS.
    for cell in reach:
        limit[cell] = 0
    while reach:
        time += 1
        after = []
        for cell in reach:
            for step in steps:
                to = cell + step
                if time < limit[to]:
                    if board[to] in "E%~":
                        return time
                    limit[to] = 0
                    after.append(to)
        reach = after
    return "IMPOSSIBLE"


print(main())
