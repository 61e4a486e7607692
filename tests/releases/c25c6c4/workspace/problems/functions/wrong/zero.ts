// Verdict: WA
console.log(0);
