// Slow: runs a whole search from each fire and keeps the smallest time for every cell.
const tokens = require("node:fs").readFileSync("/dev/stdin", "utf8").split(/\s+/);
let cursor = 0;
const next = () => tokens[cursor++];

function distances(map, w, h, from) {
  const dist = new Array(w * h).fill(Infinity);
  const queue = [from];
  dist[from] = 0;
  let head = 0;
  while (head < queue.length) {
    const cur = queue[head++];
    const near = [];
    if (cur >= w) near.push(cur - w);
    if (cur < w * (h - 1)) near.push(cur + w);
    if (cur % w > 0) near.push(cur - 1);
    if (cur % w < w - 1) near.push(cur + 1);
    for (const to of near) {
      if (map[to] !== "#" && dist[to] === Infinity) {
        dist[to] = dist[cur] + 1;
        queue.push(to);
      }
    }
  }
  return dist;
}

const answers = [];
let T = Number(next());
while (T--) {
  const w = Number(next());
  const h = Number(next());
  let map = "";
  for (let i = 0; i < h; i++) map += next();

  const burn = new Array(w * h).fill(Infinity);
  for (let i = 0; i < w * h; i++) {
    if (map[i] !== "*") continue;
    const dist = distances(map, w, h, i);
    for (let j = 0; j < w * h; j++) burn[j] = Math.min(burn[j], dist[j]);
  }

  const me = distances(map, w, h, map.indexOf("@"));
  let best = Infinity;
  for (let i = 0; i < w * h; i++) {
    const edge = i < w || i >= w * (h - 1) || i % w === 0 || i % w === w - 1;
    if (edge && me[i] < burn[i]) best = Math.min(best, me[i] + 1);
  }
  answers.push(best === Infinity ? "IMPOSSIBLE" : best);
}
console.log(answers.join("\n"));
