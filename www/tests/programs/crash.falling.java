// Crash: visited has room for seconds 0 to 8 only, but a detour can take longer.
package algorithm.bfs;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.LinkedList;
import java.util.Queue;

class MovingMaze {
    static class State {
        final int y, x, time;

        State(int y, int x, int time) {
            this.y = y;
            this.x = x;
            this.time = time;
        }
    }

    private static final char[][] chess = new char[8][];
    // 8초가 지나면 벽이 모두 사라진다
    private static final boolean[][][] visited = new boolean[9][8][8];

    public static void main(String[] args) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        for (int i = 0; i < 8; i++) {
            chess[i] = in.readLine().toCharArray();
        }
        System.out.println(bfs() ? 1 : 0);
    }

    private static boolean isWall(int y, int x, int time) {
        return y >= time && chess[y - time][x] == '#';
    }

    private static boolean bfs() {
        Queue<State> queue = new LinkedList<>();
        queue.add(new State(7, 0, 0));
        while (!queue.isEmpty()) {
            State now = queue.remove();
            for (int d = 0; d < 9; d++) {
                int ny = now.y + d / 3 - 1;
                int nx = now.x + d % 3 - 1;
                int nt = now.time + 1;
                if (ny < 0 || ny > 7 || nx < 0 || nx > 7) continue;
                if (isWall(ny, nx, now.time) || isWall(ny, nx, nt)) continue;
                if (ny == 0 && nx == 7) return true;
                if (visited[nt][ny][nx]) continue; // fails here
                visited[nt][ny][nx] = true;
                queue.add(new State(ny, nx, nt));
            }
        }
        return false;
    }
}
