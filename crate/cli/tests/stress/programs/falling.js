const rl = require("node:readline").createInterface({ input: process.stdin });
const board = [];

function rock(r, c, t) {
  return r >= t && board[r - t][c] === "#";
}

// After 8 seconds the board is empty, so staying alive that long wins.
function solve() {
  let now = new Set([7 * 8]);
  for (let t = 0; t < 8; t++) {
    const next = new Set();
    for (const cell of now) {
      for (const dr of [-1, 0, 1]) {
        for (const dc of [-1, 0, 1]) {
          const r = Math.floor(cell / 8) + dr;
          const c = (cell % 8) + dc;
          if (r < 0 || c < 0 || r > 7 || c > 7) continue;
          if (rock(r, c, t) || rock(r, c, t + 1)) continue;
          next.add(r * 8 + c);
        }
      }
    }
    now = next;
  }
  return now.size > 0 ? "1" : "0";
}

rl.on("line", (line) => {
  board.push(line.trim());
  if (board.length === 8) {
    console.log(solve());
    process.exit();
  }
});
