// Right: each second the water spreads by one layer, and then the hedgehog does.
package boj.gold;

import java.util.*;

class BOJ_3055 {
    static int R, C;
    static char[][] map;
    static int[][] deltas = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}}; // 상 하 좌 우
    static Queue<Point> water = new LinkedList<>();
    static Queue<Point> dochi = new LinkedList<>();

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        R = sc.nextInt();
        C = sc.nextInt();
        map = new char[R][];
        for (int r = 0; r < R; r++) {
            map[r] = sc.next().toCharArray();
            for (int c = 0; c < C; c++) {
                if (map[r][c] == '*') water.offer(new Point(r, c));
                if (map[r][c] == 'S') dochi.offer(new Point(r, c));
            }
        }
        sc.close();

        for (int time = 1; !dochi.isEmpty(); time++) {
            spread(water, '*', time); // 물이 먼저 찬다
            spread(dochi, 'S', time); // 고슴도치 이동
        }
        System.out.println("KAKTUS");
    }

    static void spread(Queue<Point> q, char mark, int time) {
        int size = q.size();
        while (size-- > 0) {
            Point p = q.poll();
            for (int[] d : deltas) {
                int nr = p.r + d[0], nc = p.c + d[1];
                if (nr < 0 || nr >= R || nc < 0 || nc >= C) continue;
                if (mark == 'S' && map[nr][nc] == 'D') { // 비버의 굴 도착
                    System.out.println(time);
                    System.exit(0);
                }
                if (map[nr][nc] == '.') {
                    map[nr][nc] = mark;
                    q.offer(new Point(nr, nc));
                }
            }
        }
    }
}

class Point {
    int r, c;

    Point(int r, int c) {
        this.r = r;
        this.c = c;
    }
}
