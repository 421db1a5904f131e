// Wrong: assumes there is at most one fire, so only the last F spreads.
const readline = require("node:readline");
const rl = readline.createInterface({ input: process.stdin, output: process.stdout });

const input = [];
rl.on("line", (line) => {
  input.push(line.trim());
}).on("close", () => {
  const [R, C] = input[0].split(" ").map(Number);
  const maze = input.slice(1, R + 1).map((line) => line.split(""));
  console.log(solution(R, C, maze));
  process.exit();
});

function solution(R, C, maze) {
  const dy = [-1, 0, 1, 0];
  const dx = [0, 1, 0, -1];
  let joe = [];
  let fire = [];
  for (let y = 0; y < R; y++) {
    for (let x = 0; x < C; x++) {
      if (maze[y][x] === "J") joe = [[y, x]];
      if (maze[y][x] === "F") fire = [[y, x]];
    }
  }

  for (let time = 1; joe.length > 0; time++) {
    const nextFire = [];
    for (const [y, x] of fire) {
      for (let d = 0; d < 4; d++) {
        if (maze[y + dy[d]]?.[x + dx[d]] !== ".") continue;
        maze[y + dy[d]][x + dx[d]] = "F";
        nextFire.push([y + dy[d], x + dx[d]]);
      }
    }
    fire = nextFire;

    const nextJoe = [];
    for (const [y, x] of joe) {
      if (y === 0 || x === 0 || y === R - 1 || x === C - 1) return time;
      for (let d = 0; d < 4; d++) {
        if (maze[y + dy[d]][x + dx[d]] !== ".") continue;
        maze[y + dy[d]][x + dx[d]] = "J";
        nextJoe.push([y + dy[d], x + dx[d]]);
      }
    }
    joe = nextJoe;
  }
  return "IMPOSSIBLE";
}
