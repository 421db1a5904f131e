// Crash: looks for the highest rock without thinking of a board that has none.
const lines = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/);

const rocks = [];
lines.forEach((line, y) => {
  [...line].forEach((ch, x) => {
    if (ch === "#") rocks.push({ y, x });
  });
});

const highest = rocks.reduce((a, b) => (a.y <= b.y ? a : b)); // fails here
const clearAt = 8 - highest.y;

const hit = (y, x, t) => rocks.some((rock) => rock.x === x && rock.y + t === y);
const tried = {};

const survive = (y, x, t) => {
  if (hit(y, x, t)) return false;
  if (t === clearAt) return true;
  const key = `${y},${x},${t}`;
  if (tried[key]) return false;
  tried[key] = true;

  for (const ny of [y - 1, y, y + 1]) {
    for (const nx of [x - 1, x, x + 1]) {
      if (ny < 0 || ny >= 8 || nx < 0 || nx >= 8) continue;
      if (!hit(ny, nx, t) && survive(ny, nx, t + 1)) return true;
    }
  }
  return false;
};

console.log(survive(7, 0, 0) ? "1" : "0");
