// Slow: the visited cells are kept in a list, so every check walks through all of them.
import java.util.*;

class Solution {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int n = scan.nextInt(), m = scan.nextInt();
        String[] grid = new String[n];
        List<Cell> visited = new ArrayList<>();
        Cell me = null;
        for (int i = 0; i < n; i++) {
            grid[i] = scan.next();
            for (int j = 0; j < m; j++) {
                if (grid[i].charAt(j) == 'M') visited.add(new Cell(i, j, true, null, ' '));
                if (grid[i].charAt(j) == 'A') me = new Cell(i, j, false, null, ' ');
            }
        }
        visited.add(me); // after the monsters, so that they win ties

        for (int head = 0; head < visited.size(); head++) {
            Cell cur = visited.get(head);
            boolean border = cur.row == 0 || cur.col == 0 || cur.row == n - 1 || cur.col == m - 1;
            if (border && !cur.monster) {
                StringBuilder path = new StringBuilder();
                for (Cell c = cur; c.parent != null; c = c.parent) path.append(c.move);
                System.out.println("YES");
                System.out.println(path.length());
                System.out.println(path.reverse());
                return;
            }
            for (char move : "UDLR".toCharArray()) {
                int r = cur.row + (move == 'U' ? -1 : move == 'D' ? 1 : 0);
                int c = cur.col + (move == 'L' ? -1 : move == 'R' ? 1 : 0);
                if (r < 0 || c < 0 || r >= n || c >= m || grid[r].charAt(c) == '#') continue;
                Cell next = new Cell(r, c, cur.monster, cur, move);
                if (!visited.contains(next)) visited.add(next);
            }
        }
        System.out.println("NO");
    }
}

class Cell {
    int row, col;
    boolean monster;
    Cell parent;
    char move;

    Cell(int row, int col, boolean monster, Cell parent, char move) {
        this.row = row;
        this.col = col;
        this.monster = monster;
        this.parent = parent;
        this.move = move;
    }

    @Override
    public boolean equals(Object o) {
        return o instanceof Cell && ((Cell) o).row == row && ((Cell) o).col == col;
    }
}
