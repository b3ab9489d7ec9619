import { parseArgs } from "node:util";
import { CONTENDERS, type Contender } from "./contenders.ts";

const SUITES = ["drag", "latency", "rest", "node"] as const;

export const USAGE = `Usage: node test/bench/run.mjs [options]

  --suite a,b       drag:    mount, pick-up, 30 moves and drop, against the peers
                    latency: input to paint, with the CPU slowed 4 times
                    rest:    keys, buttons, scry, scrolling and memory
                    node:    server rendering, and a host's jsdom test
  --sizes 3,50      Numbers of items, 3 or more. Each suite has its own default.
  --contenders a,b  For drag: ${Object.keys(CONTENDERS).join(", ")}
  --rounds 5        Runs of each measurement. The default is 5 for drag, and 3 for the others.
  --warm            For drag: each page plays once before it is measured.
  --profile         Where the time goes, from a build that is not minified. Takes drag (the default)
                    or rest, and one contender (the kit by default).
  --help`;

export interface Options {
  suites: (typeof SUITES)[number][];
  sizes: number[] | undefined;
  contenders: Contender[];
  rounds: number | undefined;
  warm: boolean;
  profile: boolean;
  help: boolean;
}

function choose<Name extends string>(flag: string, given: string, names: readonly Name[]): Name[] {
  return given.split(",").map((word) => {
    const name = names.find((known) => known === word);
    if (!name) throw new Error(`--${flag} takes ${names.join(", ")}; not "${word}".`);
    return name;
  });
}

function count(flag: string, given: string, least: number): number {
  if (/^\d+$/.test(given) && Number(given) >= least) return Number(given);
  throw new Error(`--${flag} takes whole numbers from ${least}; not "${given}".`);
}

export function readOptions(args: string[]): Options {
  const text = { type: "string" } as const;
  const flag = { type: "boolean" } as const;
  const { values } = parseArgs({
    args,
    options: {
      suite: text,
      sizes: text,
      contenders: text,
      rounds: text,
      warm: flag,
      profile: flag,
      help: flag,
    },
  });
  const { warm = false, profile = false, help = false } = values;
  const everyone = Object.keys(CONTENDERS) as Contender[];
  const contenders = choose("contenders", values.contenders ?? (profile ? "kit" : everyone.join()), everyone);
  if (profile && contenders.length > 1) throw new Error("--profile takes one contender.");
  return {
    suites: choose(
      "suite",
      values.suite ?? (profile ? "drag" : SUITES.join()),
      profile ? ["drag", "rest"] : SUITES,
    ),
    sizes: values.sizes?.split(",").map((size) => count("sizes", size, 3)),
    contenders,
    rounds: values.rounds === undefined ? undefined : count("rounds", values.rounds, 1),
    warm,
    profile,
    help,
  };
}

/** The defaults keep a whole run under ten minutes. */
export function roundsOf(suite: Options["suites"][number], { rounds }: Options): number {
  return rounds ?? (suite === "drag" ? 5 : 3);
}
