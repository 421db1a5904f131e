// Wrong: a cell that the fire never reaches keeps the time -1, and so counts as burning.
import java.io.*;
import java.util.*;

class Main {
    static final int[] dx = {1, 0, -1, 0};
    static final int[] dy = {0, 1, 0, -1};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringBuilder sb = new StringBuilder();
        int T = Integer.parseInt(br.readLine().trim());
        for (int tc = 0; tc < T; tc++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int w = Integer.parseInt(st.nextToken());
            int h = Integer.parseInt(st.nextToken());
            String[] board = new String[h];
            int[][] fire = new int[h][w];
            boolean[][] seen = new boolean[h][w];
            ArrayDeque<int[]> fq = new ArrayDeque<>(), sq = new ArrayDeque<>();
            for (int i = 0; i < h; i++) {
                board[i] = br.readLine();
                Arrays.fill(fire[i], -1);
                for (int j = 0; j < w; j++) {
                    if (board[i].charAt(j) == '*') {
                        fire[i][j] = 0;
                        fq.add(new int[] {i, j});
                    } else if (board[i].charAt(j) == '@') {
                        seen[i][j] = true;
                        sq.add(new int[] {i, j, 0});
                    }
                }
            }

            // 불 BFS
            while (!fq.isEmpty()) {
                int[] cur = fq.poll();
                for (int k = 0; k < 4; k++) {
                    int x = cur[0] + dx[k], y = cur[1] + dy[k];
                    if (x < 0 || y < 0 || x >= h || y >= w) continue;
                    if (board[x].charAt(y) == '#' || fire[x][y] >= 0) continue;
                    fire[x][y] = fire[cur[0]][cur[1]] + 1;
                    fq.add(new int[] {x, y});
                }
            }

            // 상근이 BFS
            String answer = "IMPOSSIBLE";
            search:
            while (!sq.isEmpty()) {
                int[] cur = sq.poll();
                for (int k = 0; k < 4; k++) {
                    int x = cur[0] + dx[k], y = cur[1] + dy[k];
                    if (x < 0 || y < 0 || x >= h || y >= w) {
                        answer = String.valueOf(cur[2] + 1);
                        break search;
                    }
                    if (board[x].charAt(y) == '#' || seen[x][y]) continue;
                    if (fire[x][y] <= cur[2] + 1) continue;
                    seen[x][y] = true;
                    sq.add(new int[] {x, y, cur[2] + 1});
                }
            }
            sb.append(answer).append('\n');
        }
        System.out.print(sb);
    }
}
