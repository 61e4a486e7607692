// Array-heavy programs, written the obvious way. Each is the body of `main`, and may call `random`.

module.exports = {
  knapsack: `
    const best = new Float64Array(100001);
    for (let item = 0; item < 1500; item++) {
      const weight = 1 + random(1000), value = random(1e9);
      for (let w = 100000; w >= weight; w--) best[w] = Math.max(best[w], best[w - weight] + value);
    }
    console.log(best[100000]);`,
  "exact knapsack": `
    const best = new Float64Array(100001).fill(-1e18);
    best[0] = 0;
    for (let item = 0; item < 1000; item++) {
      const weight = 1000 * (1 + random(9)), value = random(1e9);
      for (let w = 100000; w >= weight; w--) best[w] = Math.max(best[w], best[w - weight] + value);
    }
    console.log(best[100000]);`,
  "subset sums": `
    const words = new Uint32Array(8000);
    words[0] = 1;
    for (let item = 0; item < 10000; item++) {
      const weight = 1 + random(31);
      for (let i = words.length - 1; i > 0; i--)
        words[i] |= (words[i] << weight) | (words[i - 1] >>> (32 - weight));
      words[0] |= words[0] << weight;
    }
    console.log(words[4000]);`,
  "common subsequence": `
    const n = 5000, [a, b] = [0, 1].map(() => Array.from({ length: n }, () => random(4)));
    const dp = Array.from({ length: n + 1 }, () => new Array(n + 1).fill(0));
    for (let i = 1; i <= n; i++)
      for (let j = 1; j <= n; j++)
        dp[i][j] = a[i - 1] === b[j - 1] ? dp[i - 1][j - 1] + 1 : Math.max(dp[i - 1][j], dp[i][j - 1]);
    console.log(dp[n][n]);`,
  "Floyd-Warshall": `
    const n = 500, d = Array.from({ length: n }, () => Int32Array.from({ length: n }, () => random(1e6)));
    for (let k = 0; k < n; k++)
      for (let i = 0; i < n; i++)
        for (let j = 0; j < n; j++) if (d[i][k] + d[k][j] < d[i][j]) d[i][j] = d[i][k] + d[k][j];
    console.log(d[0][n - 1]);`,
  "sparse paths": `
    const n = 400, INF = 1e18;
    const d = Array.from({ length: n }, () => Array.from({ length: n }, () => (random(400) ? INF : 1)));
    for (let k = 0; k < n; k++)
      for (let i = 0; i < n; i++)
        for (let j = 0; j < n; j++) d[i][j] = Math.min(d[i][j], d[i][k] + d[k][j]);
    console.log(d[0].filter((length) => length < INF).length);`,
  "matrix product": `
    const n = 500, [a, b] = [0, 1].map(() => Int32Array.from({ length: n * n }, () => random(1000)));
    const c = new Int32Array(n * n);
    for (let i = 0; i < n; i++)
      for (let k = 0; k < n; k++)
        for (let j = 0; j < n; j++) c[i * n + j] += a[i * n + k] * b[k * n + j];
    console.log(c[n * n - 1]);`,
  sieve: `
    const n = 5e7, isComposite = new Uint8Array(n + 1);
    let count = 0;
    for (let i = 2; i <= n; i++) {
      if (isComposite[i]) continue;
      count++;
      for (let j = 2 * i; j <= n; j += i) isComposite[j] = 1;
    }
    console.log(count);`,
  "Fenwick tree": `
    const n = 1 << 16, tree = new Float64Array(n + 1);
    const add = (i: number, x: number) => { for (; i <= n; i += i & -i) tree[i] += x; };
    const sum = (i: number) => { let s = 0; for (; i > 0; i -= i & -i) s += tree[i]; return s; };
    let total = 0;
    for (let q = 0; q < 3e6; q++) { add(1 + random(n), random(100)); total += sum(random(n)); }
    console.log(total);`,
  "subset tour": `
    const n = 19, cost = Array.from({ length: n * n }, () => random(1000));
    const dp = new Int32Array(n << n).fill(1e9);
    dp[n] = 0;
    for (let mask = 1; mask < 1 << n; mask++)
      for (let u = 0; u < n; u++)
        if ((mask >> u) & 1)
          for (let v = 0; v < n; v++) {
            if ((mask >> v) & 1) continue;
            const to = (mask | (1 << v)) * n + v;
            dp[to] = Math.min(dp[to], dp[mask * n + u] + cost[u * n + v]);
          }
    console.log(dp[dp.length - 1]);`,
  "swapping sort": `
    const a = Array.from({ length: 15000 }, () => random(1e9));
    for (let i = 1; i < a.length; i++)
      for (let j = i; j > 0 && a[j - 1] > a[j]; j--) [a[j - 1], a[j]] = [a[j], a[j - 1]];
    console.log(a[7500]);`,
};
