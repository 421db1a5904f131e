import java.util.*;

class Solution {
    static int[] dr = {0, -1, -1, -1, 0, 0, 1, 1, 1}, dc = {0, -1, 0, 1, -1, 1, -1, 0, 1};
    static List<char[]> map = new ArrayList<>();
    static boolean[][][] visited = new boolean[8][8][9];
    static Queue<int[]> queue = new LinkedList<>();
    static int second;

    static void drop() {
        for (int r = 7; r > 0; r--) map.set(r, map.get(r - 1).clone());
        Arrays.fill(map.get(0), '.');
    }

    static void solve() {
        Scanner sc = new Scanner(System.in);
        while (map.size() < 8) map.add(sc.next().toCharArray());
        queue.add(new int[] {7, 0});
        while (!queue.isEmpty()) {
            if (second < 8) second++;
            for (int left = queue.size(); left > 0; left--) {
                int[] now = queue.poll();
                if (map.get(now[0])[now[1]] == '#') continue;
                if (now[0] == 0 && now[1] == 7) {
                    System.out.println(1);
                    System.exit(0);
                }
                for (int d = 0; d < 9; d++) {
                    int r = now[0] + dr[d], c = now[1] + dc[d];
                    if (r < 0 || c < 0 || r > 7 || c > 7 || map.get(r)[c] == '#') continue;
                    if (visited[r][c][second]) continue;
                    visited[r][c][second] = true;
                    queue.add(new int[] {r, c});
                }
            }
            drop();
        }
        System.out.println(0);
    }

    public static void main(String[] args) {
        new Thread(null, Solution::solve, "solve", 1 << 26).start();
    }
}
