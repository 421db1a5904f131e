#!/usr/bin/env python3
"""Write the benchmark maps: workloads.py OUT_DIR [SIDE] [SEED].

Fire maps are one case in the 5427 layout. Most are walled in with one door, so
the search has to cover much of the map. Rock maps are in the 16954 layout.
The other fire maps check that speed does not depend on the first six shapes.
Mazes, tomatoes and wall-breaking are random, and named for their percentage of walls.
"""

import random
import sys
from collections.abc import Callable
from pathlib import Path

Grid = list[list[str]]


def walled(n: int, inside: Callable[[int, int], str]) -> Grid:
    """An n x n map with a solid border and inside(x, y) everywhere else."""
    edge = (0, n - 1)
    return [["#" if x in edge or y in edge else inside(x, y) for x in range(n)] for y in range(n)]


def hall(n: int, rng: random.Random) -> Grid:
    """An empty hall; the fire starts just behind the runner, the door is far away."""
    g = walled(n, lambda x, y: ".")
    g[1][1], g[n // 20 + 2][n // 20 + 2], g[n - 1][n - 2] = "*", "@", "."
    return g


def rubble(n: int, rng: random.Random) -> Grid:
    """The hall with a quarter of its cells blocked at random."""
    g = walled(n, lambda x, y: "#" if rng.random() < 0.25 else ".")
    c = n // 20 + 2
    for cx, cy in ((2, 2), (c, c), (n - 4, n - 4)):
        for y in range(cy - 1, cy + 3):
            g[y][cx - 1 : cx + 3] = "...."
    g[1][1], g[c][c], g[n - 1][n - 2] = "*", "@", "."
    return g


def sealed(n: int, rng: random.Random) -> Grid:
    """Rubble with no door: the answer is IMPOSSIBLE."""
    g = rubble(n, rng)
    g[n - 1][n - 2] = "#"
    return g


def blaze(n: int, rng: random.Random) -> Grid:
    """Fires everywhere: over in a few seconds, so reading the input is the cost."""
    g = walled(n, lambda x, y: rng.choices("#*.", (20, 1, 79))[0])
    g[n // 2][n // 2] = "@"
    return g


def snake(n: int, rng: random.Random) -> Grid:
    """One corridor, about n * n / 2 cells long, with the fire on the runner's heels."""
    g = walled(n, lambda x, y: "." if y % 2 else "#")
    rows = range(1, n - 1, 2)
    for i, y in enumerate(rows[:-1]):
        g[y + 1][1 if i % 2 else n - 2] = "."
    g[1][1], g[1][3] = "*", "@"
    g[rows[-1]][n - 1 if len(rows) % 2 else 0] = "."
    return g


def maze(n: int, rng: random.Random) -> Grid:
    """A perfect maze; the fire starts in a dead end behind the runner."""
    g = [["#"] * n for _ in range(n)]
    last = n - 2 if n % 2 else n - 3
    g[1][1] = g[1][2] = g[1][3] = "."
    stack = [(3, 1)]
    while stack:
        x, y = stack[-1]
        around = ((x + 2, y), (x - 2, y), (x, y + 2), (x, y - 2))
        fresh = [(a, b) for a, b in around if 0 < a <= last and 0 < b <= last and g[b][a] == "#"]
        if not fresh:
            stack.pop()
            continue
        a, b = rng.choice(fresh)
        g[b][a] = g[(y + b) // 2][(x + a) // 2] = "."
        stack.append((a, b))
    g[1][1], g[1][3] = "*", "@"
    g[last][last:] = "." * (n - last)
    return g


def chase(g: Grid) -> Grid:
    """Puts the fire and the runner top left, and a door bottom right."""
    n = len(g)
    g[1][1:4] = "*.@"
    for y in range(n - 3, n):
        g[y][n - 2] = "."
    return g


def rooms(n: int, rng: random.Random) -> Grid:
    """Rooms of 12 x 12, with a door in each wall."""
    return chase(walled(n, lambda x, y: "#" if 0 in (x % 13, y % 13) and 6 not in (x % 13, y % 13) else "."))


def comb(n: int, rng: random.Random) -> Grid:
    """Hundreds of parallel corridors, joined along the top."""
    return chase(walled(n, lambda x, y: "." if y == 1 or x % 2 else "#"))


def teeth(n: int, rng: random.Random) -> Grid:
    """The comb with the runner well ahead, so that it has every tooth, and a door at the end of the top."""
    g = walled(n, lambda x, y: "." if y == 1 or x % 2 else "#")
    g[1][1], g[1][5], g[1][n - 1] = "*", "@", "."
    return g


def winding(n: int, width: int) -> Grid:
    """The snake, with passages of this width."""

    def inside(x: int, y: int) -> str:
        is_turn = x <= width if y // (width + 1) % 2 == 0 else x >= n - 1 - width
        return "." if y % (width + 1) or is_turn else "#"

    g = walled(n, inside)
    g[1][1], g[1][2 * width + 3], g[n - 1][n // 2] = "*", "@", "."
    return g


def road(n: int, rng: random.Random) -> Grid:
    return winding(n, 2)


def avenue(n: int, rng: random.Random) -> Grid:
    return winding(n, 4)


def wide_comb(n: int, rng: random.Random) -> Grid:
    """The comb, with teeth that are three cells wide."""
    g = walled(n, lambda x, y: "." if y < 4 or x % 4 else "#")
    g[1][1], g[1][5], g[n - 1][n - 3] = "*", "@", "."
    return g


def wide_maze(n: int, rng: random.Random) -> Grid:
    """A perfect maze whose passages are three cells wide."""
    small = maze(n // 2 | 1, random.Random(n))
    spread = [min(i // 4 * 2 + (i % 4 > 0), len(small) - 1) for i in range(n)]
    g = walled(n, lambda x, y: "#" if small[spread[y]][spread[x]] == "#" else ".")
    g[1][1], g[1][7] = "*", "@"
    g[n - 3][n - 7 :] = "." * 7
    return g


def shaft(n: int, rng: random.Random) -> Grid:
    """The snake, running up and down."""
    return [list(column) for column in zip(*snake(n, rng), strict=True)]


def both_ways(n: int, rng: random.Random) -> Grid:
    """The snake from its middle, with no fire: two thin frontiers."""
    g = snake(n, rng)
    g[1][1], g[1][3], g[n // 2 | 1][n // 2] = ".", ".", "@"
    return g


def lanes(n: int, rng: random.Random) -> Grid:
    """Eight winding corridors side by side, a fire in all but the runner's."""
    width = n // 8

    def inside(x: int, y: int) -> str:
        turn = 1 if y % 4 else width - 1
        return "." if x % width and (y % 2 or x % width == turn) else "#"

    g = walled(n, inside)
    for lane in range(8):
        g[1][lane * width + 1] = "*" if lane else "@"
    return g


def rocks(n: int, rng: random.Random, density: float) -> Grid:
    g = [["#" if rng.random() < density else "." for _ in range(n)] for _ in range(n)]
    for y in range(n - 4, n):
        g[y][:4] = "...."
    return g


def scattered(n: int, rng: random.Random, percent: int, floor: str, wall: str) -> Grid:
    """Walls at random, but for the two corners."""

    def is_wall(x: int, y: int) -> bool:
        return 4 < x + y < 2 * n - 6 and rng.randrange(100) < percent

    return [[wall if is_wall(x, y) else floor for x in range(n)] for y in range(n)]


def valley(rng: random.Random) -> Grid:
    """122 by 27, three quarters blizzards."""
    g = [["#"] * 122 for _ in range(27)]
    for y in range(1, 26):
        for x in range(1, 121):
            g[y][x] = rng.choice("<>" if x in (1, 120) else "<>^v") if rng.random() < 0.75 else "."
    g[0][1] = g[26][120] = "."
    return g


def locks() -> Grid:
    """No way out, and as slow to show it as we could make a map of 256 by 255.

    A column of blizzards leads down through 31 rows of them, each with one gap. Each gap is put where
    it makes the runner wait longest, which is half of the period.
    """
    width, height = 254, 253
    rows = range(height - 4 * 31, height - 3, 4)
    g = [["#"] * (width + 2) for _ in range(height + 2)]
    for y in range(1, height + 1):
        is_open = y < rows[0] - 2
        g[y][1:-1] = "v" + ("." if is_open else "#") * (width - 1)
    g[1][2] = "@"
    g[0][0] = g[-1][-1] = "*"

    def opening(row: int, gap: int, after: int) -> int:
        first = after + (1 - gap - after) % width
        seconds = range(first, first + width * height, width)
        return next(t for t in seconds if (row - 1 - t) % height + 1 in rows)

    now = rows[0]
    for y in rows:
        now, gap = max((opening(y, gap, now + 4), gap) for gap in range(2, width + 1))
        g[y][1:-1] = ">" * width
        g[y][gap] = g[y + 2][2] = "."
    return g


def gate() -> Grid:
    """The locks with an exit. The start must be left just before a blizzard comes, so that finding
    the longest wait takes the most searches."""
    g = locks()
    g[1][3:-1] = "#>" + "#" * 250
    g[2][2:-1] = ">>>>." + ">" * 248
    g[-3][2] = "E"
    return g


def main() -> None:
    out = Path(sys.argv[1])
    n = int(sys.argv[2]) if len(sys.argv) > 2 else 1000
    rng = random.Random(int(sys.argv[3]) if len(sys.argv) > 3 else 1)
    out.mkdir(parents=True, exist_ok=True)

    def write(name: str, header: str, grid: Grid) -> None:
        (out / f"{name}.in").write_text(header + "".join("".join(row) + "\n" for row in grid))

    for make in (hall, rubble, sealed, blaze, snake, maze):
        write(f"fire-{make.__name__}", f"1\n{n} {n}\n", make(n, rng))
    write("rocks-light", "", rocks(n, rng, 0.05))
    write("rocks-heavy", "", rocks(n, rng, 0.20))
    for make in (rooms, comb, teeth, road, avenue, wide_comb, wide_maze, shaft, both_ways, lanes):
        write(f"other-{make.__name__}", f"1\n{n} {n}\n", make(n, rng))
    storm = rubble(n, rng)
    for row in storm[1 : n // 2]:
        row[n // 2] = "o"
    for row in storm[1:-1]:
        row[n // 2 + 1] = "o"
    write("mixed-storm", "", storm)
    write("valley-usual", "", valley(rng))
    for percent in (10, 30):
        write(f"maze-{percent}", f"{n} {n}\n", scattered(n, rng, percent, "1", "0"))
        write(f"breaker-{percent}", f"{n} {n} 10\n", scattered(n, rng, percent, "0", "1"))
        box = scattered(n, rng, percent, "0", "-1")
        for _ in range(10):
            box[rng.randrange(n)][rng.randrange(n)] = "1"
        write(f"tomatoes-{percent}", f"{n} {n}\n", [[" ".join(row)] for row in box])
    write("blizzard-gate", "", gate())
    write("blizzard-locks", "", locks())


if __name__ == "__main__":
    main()
