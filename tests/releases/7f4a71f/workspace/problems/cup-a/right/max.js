console.log(Math.max(...require("node:fs").readFileSync(0, "utf8").split(" ").map(Number)));
