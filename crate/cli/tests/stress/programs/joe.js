const lines = require("node:fs").readFileSync("/dev/stdin", "utf8").trim().split(/\r?\n/);
const [R, C] = lines[0].split(" ").map(Number);
const maze = lines.slice(1, R + 1).map((line) => line.split(""));
const dr = [-1, 1, 0, 0];
const dc = [0, 0, -1, 1];

function find(kind) {
  const cells = [];
  for (let r = 0; r < R; r++) {
    for (let c = 0; c < C; c++) {
      if (maze[r][c] === kind) cells.push([r, c]);
    }
  }
  return cells;
}

function spread(fires) {
  const lit = [];
  for (const [r, c] of fires) {
    for (let k = 0; k < 4; k++) {
      const y = r + dr[k];
      const x = c + dc[k];
      if (y < 0 || x < 0 || y >= R || x >= C) continue;
      if (maze[y][x] === "#" || maze[y][x] === "F") continue;
      maze[y][x] = "F";
      lit.push([y, x]);
    }
  }
  return lit;
}

function escapeTime() {
  let fires = find("F");
  let joes = find("J");
  for (let time = 1; joes.length > 0; time++) {
    fires = spread(fires);
    const next = [];
    for (const [r, c] of joes) {
      if (r === 0 || c === 0 || r === R - 1 || c === C - 1) return time;
      for (let d = 0; d < 4; d++) {
        const y = r + dr[d];
        const x = c + dc[d];
        if (maze[y][x] !== ".") continue;
        maze[y][x] = "J";
        next.push([y, x]);
      }
    }
    joes = next;
  }
  return "IMPOSSIBLE";
}

console.log(String(escapeTime()));
