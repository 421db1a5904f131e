// Right: keeps the set of cells the runner could be in; whoever outlives the rocks wins.
const fs = require("node:fs");
const board = fs.readFileSync("/dev/stdin").toString().trim().split("\n");
const N = 8;

function rockAt(row, col, time) {
  return row - time >= 0 && board[row - time][col] === "#";
}

function step(cells, time) {
  const next = new Set();
  for (const cell of cells) {
    const row = Math.floor(cell / N);
    const col = cell % N;
    for (let r = Math.max(0, row - 1); r <= Math.min(N - 1, row + 1); r++) {
      for (let c = Math.max(0, col - 1); c <= Math.min(N - 1, col + 1); c++) {
        if (!rockAt(r, c, time) && !rockAt(r, c, time + 1)) next.add(r * N + c);
      }
    }
  }
  return next;
}

let alive = new Set([(N - 1) * N]);
for (let time = 0; time < N; time++) {
  alive = step(alive, time);
  if (alive.size === 0) {
    console.log(0);
    process.exit(0);
  }
}
console.log(1);
