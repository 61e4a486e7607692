const [output, answer] = process.argv.slice(3).map((path) => require("fs").readFileSync(path));
process.exit(output.equals(answer) ? 0 : 1);
