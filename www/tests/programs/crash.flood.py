# Crash: takes the min of nothing when the den has only walls and water next to it.
INF = 10**9
_, _, *rows = open(0).read().split()  # noqa: SIM115
forest = {(r, c): ch for r, row in enumerate(rows) for c, ch in enumerate(row)}


def find(ch):
    return [p for p in forest if forest[p] == ch]


def around(p):
    r, c = p
    near = [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]
    return [n for n in near if forest.get(n) in (".", "S")]


def spread(starts, deadline):
    time = dict.fromkeys(starts, 0)
    for p in starts:
        for n in around(p):
            if n not in time and time[p] + 1 < deadline.get(n, INF):
                time[n] = time[p] + 1
                starts.append(n)
    return time


water = spread(find("*"), {})
hedgehog = spread(find("S"), water)
den = find("D")[0]
best = min(hedgehog.get(p, INF) for p in around(den))  # fails here
print("KAKTUS" if best == INF else best + 1)
