console.log(parseInt(require("node:fs").readFileSync(0, "utf8")));
// Verdict: WA
