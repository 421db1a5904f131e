# Slow: rescans the whole maze twice every second instead of keeping a queue.
class Maze:
    def __init__(self):
        self.r, self.c = map(int, input().split())
        self.cells = [list(input().strip()) for _ in range(self.r)]

    def grow(self, mark, onto):
        new = []
        for i in range(self.r):
            for j in range(self.c):
                if self.cells[i][j] != mark:
                    continue
                for a, b in [(i, j + 1), (i + 1, j), (i, j - 1), (i - 1, j)]:
                    if 0 <= a < self.r and 0 <= b < self.c and self.cells[a][b] in onto:
                        new.append((a, b))
        return new

    def paint(self, places, mark):
        for i, j in places:
            self.cells[i][j] = mark

    def joe_on_edge(self):
        if "J" in self.cells[0] or "J" in self.cells[-1]:
            return True
        return any(row[0] == "J" or row[-1] == "J" for row in self.cells)


def main():
    maze = Maze()
    seconds = 1
    while not maze.joe_on_edge():
        steps = maze.grow("J", ".")
        if not steps:
            print("IMPOSSIBLE")
            return
        maze.paint(steps, "J")
        maze.paint(maze.grow("F", ".J"), "F")
        seconds += 1
    print(seconds)


if __name__ == "__main__":
    main()
