package boj.gold;

import java.io.*;
import java.util.*;

class Point {
    int r, c;

    Point(int r, int c) {
        this.r = r;
        this.c = c;
    }
}

public class 불_5427 {
    static int[] dr = {-1, 1, 0, 0}, dc = {0, 0, -1, 1};
    static int w, h;
    static char[][] map;
    static boolean[][] visited = new boolean[1000][1000];
    static Queue<Point> fire = new ArrayDeque<>(), runner = new ArrayDeque<>();

    static void spread() {
        int size = fire.size();
        for (int i = 0; i < size; i++) {
            Point p = fire.poll();
            for (int d = 0; d < 4; d++) {
                int r = p.r + dr[d], c = p.c + dc[d];
                if (r < 0 || c < 0 || r >= h || c >= w) continue;
                if (map[r][c] == '#' || map[r][c] == '*') continue;
                map[r][c] = '*';
                fire.add(new Point(r, c));
            }
        }
    }

    static int bfs() {
        for (int time = 1; !runner.isEmpty(); time++) {
            spread(); // 불이 먼저
            for (int left = runner.size(); left > 0; left--) {
                Point p = runner.poll();
                for (int d = 0; d < 4; d++) {
                    int r = p.r + dr[d], c = p.c + dc[d];
                    if (r < 0 || c < 0 || r >= h || c >= w) return time;
                    if (map[r][c] == '#' || map[r][c] == '*' || visited[r][c]) continue;
                    visited[r][c] = true;
                    runner.add(new Point(r, c));
                }
            }
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringBuilder sb = new StringBuilder();
        int cases = Integer.parseInt(br.readLine().trim());
        while (cases-- > 0) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            w = Integer.parseInt(st.nextToken());
            h = Integer.parseInt(st.nextToken());
            map = new char[h][];
            fire.clear();
            runner.clear();
            for (int r = 0; r < h; r++) {
                map[r] = br.readLine().toCharArray();
                Arrays.fill(visited[r], 0, w, false);
                for (int c = 0; c < w; c++) {
                    if (map[r][c] == '*') fire.add(new Point(r, c));
                    if (map[r][c] == '@') {
                        runner.add(new Point(r, c));
                        visited[r][c] = true;
                    }
                }
            }
            int answer = bfs();
            sb.append(answer < 0 ? "IMPOSSIBLE" : String.valueOf(answer)).append("\n");
        }
        System.out.print(sb);
    }
}
