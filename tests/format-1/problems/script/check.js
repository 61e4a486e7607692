process.exit(require("fs").existsSync(`${__dirname}/problem.json`) ? 0 : 1);
