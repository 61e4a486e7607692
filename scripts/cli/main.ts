// The command line. Each command's module is loaded only when it runs, to keep start-up short.

import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { constants } from "node:os";
import { version } from "../../package.json";
import type { AddOptions } from "./commands/add";
import type { BenchOptions } from "./commands/bench";
import type { BuildOptions } from "./commands/build";
import { ACCEPTED, clearProgress, printError, REJECTED, SETUP_ERROR } from "./terminal";
import type { ImportOptions } from "./commands/import";
import type { ListenOptions } from "./commands/listen";
import type { ProfileOptions } from "./commands/profile";
import type { RunOptions } from "./commands/run";
import type { ScoreOptions } from "./commands/score";
import type { StressOptions } from "./commands/stress";
import type { TestOptions } from "./commands/test";
import type { JudgingOptions } from "./judging";
import { BuildError, codeOf } from "../base/errors";
import type { Extras } from "../scaffold/create";

const DAY_IN_SECONDS = 86_400;
const MAX_SEEDS = 1_000_000;

function wholeNumber(min: number, max = 2 ** 31 - 1): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number from ${min} to ${max}.`);
  };
}

function seconds(text: string): number {
  if (Number(text) > 0 && Number(text) <= DAY_IN_SECONDS) return Number(text);
  throw new InvalidArgumentError(`Expected a number of seconds above 0, up to ${DAY_IN_SECONDS}.`);
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

async function exitWith(command: number | Promise<number>): Promise<void> {
  process.exitCode = await command;
}

const program = new Command("judgepack")
  .description("Build, judge, stress and time TypeScript solutions for online judges.")
  .version(version)
  .exitOverride()
  .configureOutput({ outputError: (text) => printError(text.replace(/^error: /, "")) });

const RUNTIME = ["--runtime <program>", "run solutions with this Node, Deno or Bun"] as const;

const SOLUTION = [
  "--solution <file>",
  "try this file in place of solution.ts, and leave dist/ as it is",
] as const;

const JOBS = [
  "--jobs <n>",
  "cases to run at once (default: one for each core)",
  wholeNumber(1, 256),
] as const;

const CASE = [
  "--case <input>",
  "only this file, case or generator's shape; takes * and may be repeated",
  collect,
] as const;

const CHECKED = [
  "--checked",
  "look for silent mistakes such as overflows, and fail on one",
] as const;

/** A command with the options of `JudgingOptions`. */
function judgingCommand(name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .argument("[id...]")
    .option(...JOBS)
    .option(...RUNTIME)
    .option("--time-limit <ms>", "in place of each problem's own", wholeNumber(1));
}

program
  .command("init")
  .description("set up this folder: problems/, a short template.ts, npm test and debugging")
  .action(async () => exitWith((await import("./commands/init.js")).init()));

program
  .command("new")
  .description("create a problem's folder, or add starting points to one")
  .argument("<id-or-url...>", "names, or links to problems on a known judge")
  .option("--checker", "add a checker.ts, for problems with many right answers")
  .option("--interactor", "add an interactor.ts, for interactive problems")
  .option("--stress", "add a generator.ts, validator.ts and brute.ts")
  .addOption(
    new Option(
      "--objective <goal>",
      "make it a scored problem, with a checker.ts and a generator.ts",
    ).choices(["max", "min"]),
  )
  .action(async (names: string[], options: Extras) =>
    exitWith((await import("./commands/new.js")).create(names, options)),
  );

program
  .command("import")
  .description("create problems from a package, a folder of tests or a whole contest")
  .argument("<path>", "a folder or a zip archive")
  .option("--id <id>", "the new problem's name")
  .action(async (path: string, options: ImportOptions) =>
    exitWith((await import("./commands/import.js")).importPath(path, options)),
  );

program
  .command("listen")
  .description("receive problems from the Competitive Companion browser extension")
  .option("--port <n>", "the port on 127.0.0.1", wholeNumber(0, 65535), 10043)
  .action(async (options: ListenOptions) =>
    exitWith((await import("./commands/listen.js")).listen(options)),
  );

program
  .command("build")
  .description("write dist/<id>.js")
  .argument("[id...]")
  .option("--check", "write nothing, and fail if dist/ is out of date")
  .action(async (ids: string[], options: BuildOptions) =>
    exitWith((await import("./commands/build.js")).build(ids, options)),
  );

program
  .command("check")
  .description("type-check a solution against its judge's Node")
  .argument("[id...]")
  .action(async (ids: string[]) => exitWith((await import("./commands/check.js")).check(ids)));

program
  .command("copy")
  .description("build, then put the bundle on the clipboard; when piped, print it")
  .argument("[id]")
  .action(async (id?: string) => exitWith((await import("./commands/copy.js")).copy(id)));

program
  .command("add")
  .description("store a case; with no answer, the brute force gives one")
  .argument("[id]")
  .argument("[input]", "a file, or - for standard input, which is the default")
  .argument("[answer]", "a file, or - for standard input")
  .option("--name <name>", "the case's name (default: the first free number)")
  .action(async (_id, _input, _answer, options: AddOptions, { args }: Command) =>
    exitWith((await import("./commands/add.js")).add(args, options)),
  );

program
  .command("run")
  .description("build, then run on one input")
  .argument("[id]")
  .argument("[input]", "a file, a case or a generator's shape; by default, standard input")
  .option(...SOLUTION)
  .option(...RUNTIME)
  .option("--inspect", "wait for a debugger on 127.0.0.1")
  .addOption(
    new Option("--port <n>", "the debugger's port; 0 takes any free one (default: 9229)")
      .argParser(wholeNumber(0, 65535))
      .implies({ inspect: true }),
  )
  .addOption(new Option(...CHECKED).conflicts(["inspect", "port"]))
  .action(async (_id, _input, options: RunOptions, { args }: Command) =>
    exitWith((await import("./commands/run.js")).run(args, options)),
  );

judgingCommand("test", "build, then judge every case")
  .option(...CASE)
  .option(...SOLUTION)
  .option("--verbose", "show the input and output of every case")
  .option("--json", "print the results as JSON")
  .option("--watch", "judge again on each save")
  .option(...CHECKED)
  .option("--no-checked", "do not look for them even after a WA or an RE")
  .action(async (ids: string[], options: TestOptions) =>
    exitWith((await import("./commands/test.js")).test(ids, options)),
  );

judgingCommand(
  "verify",
  "check the cases, the solution, right/* and wrong/* against each other",
).action(async (ids: string[], options: JudgingOptions) =>
  exitWith((await import("./commands/verify.js")).verify(ids, options)),
);

program
  .command("calibrate")
  .description("work out a missing time limit from the solutions in right/, and store it")
  .argument("[id...]")
  .option(...JOBS)
  .action(async (ids: string[], options: JudgingOptions) =>
    exitWith((await import("./commands/calibrate.js")).calibrate(ids, options)),
  );

program
  .command("stress")
  .description("search generated inputs for a failure, then shrink and save it")
  .argument("[id]")
  .option("--seed <n>", "the first run's seed (default: random)", wholeNumber(0))
  .option("--runs <n>", "stop after this many inputs", wholeNumber(1))
  .option(
    "--seconds <n>",
    "stop searching after this long (default: 20, unless --runs is given)",
    seconds,
  )
  .option("--shape <name>", "only this shape; takes * and may be repeated", collect)
  .option(...SOLUTION)
  .option(...RUNTIME)
  .option(...CHECKED)
  .action(async (id: string | undefined, options: StressOptions) =>
    exitWith((await import("./commands/stress.js")).stress(id, options)),
  );

program
  .command("score")
  .description("score a heuristic solution on many seeds, beside its best so far")
  .argument("[id]")
  .option(
    "--seeds <n>",
    "run the generator's seeds 0 to n - 1 (default: the stored cases)",
    wholeNumber(1, MAX_SEEDS),
  )
  .option("--shape <name>", "the generator's shape (default: its last, the largest)")
  .addOption(new Option(CASE[0], CASE[1]).argParser(collect).conflicts("seeds"))
  .option(...SOLUTION)
  .option("--comment <text>", "a note on this run, for the history")
  .option(...JOBS)
  .option(...RUNTIME)
  .option("--time-limit <ms>", "in place of the problem's own", wholeNumber(1))
  .addOption(
    new Option("--history", "run nothing, and list the earlier runs").conflicts([
      "seeds",
      "case",
      "comment",
    ]),
  )
  .addOption(
    new Option("--last <n>", "list this many runs (default: 20)")
      .argParser(wholeNumber(1))
      .implies({ history: true }),
  )
  .option("--json", "print the results as JSON")
  .action(async (id: string | undefined, options: ScoreOptions) =>
    exitWith((await import("./commands/score.js")).score(id, options)),
  );

program
  .command("bench")
  .description("time the bundle beside baseline.cpp and an empty Node process")
  .argument("[id...]")
  .option("--against <command>", "also time this shell command; may be repeated", collect)
  .option(...CASE)
  .option("--input <file>", "a file to time on; may be repeated", collect)
  .option("--runs <n>", "timed runs of each program", wholeNumber(1), 5)
  .option("--cap <seconds>", 'report a slower program as "over"', seconds, 10)
  .option("--json", "print the results as JSON")
  .action(async (ids: string[], options: BenchOptions) =>
    exitWith((await import("./commands/bench.js")).bench(ids, options)),
  );

program
  .command("profile")
  .description("show the functions and lines in which a solution spends its time")
  .argument("[id]")
  .argument("[input]", "a file, a case, a generator's shape or -; by default, the slowest case")
  .option(...SOLUTION)
  .option(
    "--seconds <n>",
    "stop the run after this long (default: 3 times the time limit)",
    seconds,
  )
  .option("--save <file>", "also write a .cpuprofile, for a flame graph")
  .option("--force", "let --save replace a file")
  .option("--runtime <program>", "run the solution with this Node")
  .action(async (_id, _input, options: ProfileOptions, { args }: Command) =>
    exitWith((await import("./commands/profile.js")).profile(args, options)),
  );

// Leaving through `exit` runs the clean-up of child processes and temporary files.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"] as const) {
  if (signal in constants.signals)
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
}
process.on("exit", clearProgress);
process.stdout.on("error", (error) => {
  if (codeOf(error) !== "EPIPE") printError(error);
  process.exit(SETUP_ERROR);
});

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? ACCEPTED : SETUP_ERROR);
  printError(error);
  process.exit(error instanceof BuildError ? REJECTED : SETUP_ERROR);
});
