// The judge that every command and jest share. It returns data and prints nothing.

import { JuryError } from "../base/errors";
import type { CaseData } from "../problem/cases";
import type { Config } from "../problem/config";
import { listSubtasks } from "../problem/subtasks";
import type { Problem } from "../problem/workspace";
import { scriptProgram } from "../program/engines";
import type { Program } from "../program/program";
import { type Checker, openChecker } from "../roles/checker";
import { type Interactor, openInteractor } from "../roles/interactor";
import { asJuryError } from "../roles/reply";
import { requireWork } from "../roles/trust";
import { commandLine } from "../process/command-line";
import { type Check, judgeBatch, judgeOutput } from "./batch";
import { Dialogue, type Listener } from "./dialogue";
import { judgeInteractive } from "./interactive";
import { Marker } from "./marks";
import { type Decision, fromReply, type Outcome } from "./outcome";

export interface AttemptOptions {
  signal?: AbortSignal;
  /** In place of the problem's own. */
  timeLimitMs?: number;
}

/** What a problem marked `unsupported` still needs before it can be judged. */
export function findLack(
  { id, config }: Pick<Problem, "id" | "config">,
  hasInteractor: boolean,
): string | undefined {
  if (config.unsupported === "interactive" && !hasInteractor) {
    return `this problem is interactive, so judging it needs an interactor: ${commandLine("new", id, "--interactor")}`;
  }
  if (config.unsupported !== "files" || config.inputFile || config.outputFile) return undefined;
  return 'this problem reads or writes files: name them in problem.json, as "inputFile" and "outputFile"';
}

function isPlainlyAccepted({ verdict, score }: Decision): boolean {
  return verdict === "AC" && score === undefined;
}

/** This solution says nothing, and crashes if it hears anything. */
const MUTE = 'process.exit(require("fs").readSync(0, Buffer.alloc(1)));';

/** A problem's checker and interactor, ready to judge any solution on any case. */
export class Judge {
  readonly config: Config;
  private readonly check?: Check;
  private trust?: Promise<void>;

  private constructor(
    private readonly problem: Problem,
    private readonly marker: Marker,
    private readonly checker?: Checker,
    private readonly interactor?: Interactor,
  ) {
    this.config = problem.config;
    this.check = checker && ((...args) => marker.check(checker, ...args));
  }

  /** Throws a JuryError if the problem cannot be judged as it stands. */
  static async open(problem: Problem): Promise<Judge> {
    const [checker, interactor] = await Promise.all([
      openChecker(problem),
      openInteractor(problem),
    ]);
    const lack = findLack(problem, interactor !== undefined);
    if (lack) throw new JuryError(lack);
    return new Judge(
      problem,
      new Marker(problem.config, listSubtasks(problem)),
      checker,
      interactor,
    );
  }

  get isInteractive(): boolean {
    return this.interactor !== undefined;
  }

  /** Whether it may be able to judge a case that has no answer. */
  get hasOwnRules(): boolean {
    return this.isInteractive || this.checker !== undefined;
  }

  async attempt(
    solution: Program,
    data: CaseData,
    options: AttemptOptions & { dialogue?: Listener } = {},
  ): Promise<Outcome> {
    const { check, marker, interactor } = this;
    const config = { ...this.config, timeLimitMs: options.timeLimitMs ?? this.config.timeLimitMs };
    if (!interactor) return judgeBatch(solution, check, config, data, options.signal);
    const roles = { interactor, marker, check };
    const outcome = await judgeInteractive({ solution, ...roles }, config, data, options);
    if (!isPlainlyAccepted(outcome)) return outcome;
    // An interactor that writes crashes the mute solution, and one that reads waits for it in vain.
    const isIdle = async (each: CaseData): Promise<boolean> => {
      const talk = { solution: scriptProgram("mute", { code: MUTE, map: "" }, {}), ...roles };
      const { signal } = options;
      return isPlainlyAccepted(await judgeInteractive(talk, this.config, each, { signal }));
    };
    const fault = "neither reads nor writes";
    this.trust ??= requireWork(this.problem, interactor.role, data, { isIdle, fault });
    return this.trust.then(
      () => outcome,
      (error) => ({ ...outcome, ...fromReply(asJuryError(error)) }),
    );
  }

  /**
   * What the two sides say in an interactive case. Listening in would slow them, so a verdict
   * comes from a run with nobody in between, and the dialogue from a second one.
   */
  async replay(
    solution: Program,
    data: CaseData,
    first: Decision,
    options: AttemptOptions = {},
  ): Promise<string> {
    const dialogue = new Dialogue();
    const second = await this.attempt(solution, data, { ...options, dialogue });
    const isAlike = second.verdict === first.verdict && second.message === first.message;
    const note = isAlike ? "" : `\n(from a second run, which went differently: ${second.verdict})`;
    return (dialogue.toString() + note).trimStart();
  }

  /** Judges an output that was made elsewhere. */
  judgeOutput(data: CaseData, output: Buffer): Promise<Decision> {
    return judgeOutput(this.config, this.check, data, output);
  }

  close(): void {
    this.checker?.close();
  }
}
