import { spawnSync } from "node:child_process";
import { parseArgs } from "node:util";
import { CONTENDERS, INTERFACES, type Contender } from "./contenders.ts";
import { LAYOUTS, PROMPTS } from "./scenes.ts";

/** The default rounds of each suite, which keep a whole run to a few minutes. */
const ROUNDS = {
  headline: 3,
  peers: 3,
  upward: 1,
  moves: 3,
  latency: 1,
  interfaces: 1,
  scaling: 1,
  scryfall: 3,
};

type SuiteName = keyof typeof ROUNDS;

const SUITES = Object.keys(ROUNDS) as SuiteName[];

export const USAGE = `Usage: npm run bench -- [options]

  --suite a,b       headline:   mount and drag against the peers and the floor, with the targets
                    peers:      the headline, and a scry with pictures
                    upward:     against the peers, a drag of the last item to the front of a long pile
                    moves:      a move to the front against a move to the end, and Undo and Reset
                    latency:    input to paint in each layout, with the CPU slowed 4 times
                    interfaces: each feature by components, parts, headless, server and jsdom
                    scaling:    cost for each item, and heap, up to 5,000 items
                    scryfall:   the set-up and the look-ups of fromScryfall, up to 100,000 cards
                    The default is all but headline, whose table peers prints too.
  --sizes 3,50      Numbers of items, 3 or more. Each suite has its own default.
                    Against the peers, 3 means cards and a scry, and more means triggers.
                    Interfaces needs 5 or more, and upward 20 or more.
  --prompts a,b     For headline, peers, moves, latency and scaling: ${PROMPTS.join(", ")}
                    Only latency and scaling have a surveil or a dig.
  --contenders a,b  For headline, peers and upward: ${CONTENDERS.join(", ")}
  --against 1a2b3c  For headline, peers, upward and moves: the kit of this commit, branch or tag runs too.
  --layouts a,b     For latency: ${LAYOUTS.join(", ")}
  --interfaces a,b  For interfaces and scaling: ${INTERFACES.join(", ")}
  --rounds 5        The defaults: ${SUITES.map((suite) => `${ROUNDS[suite]} of ${suite}`).join(", ")}
  --warm            For headline, peers and upward: each page plays once before it is measured.
  --profile         Where the browser's time goes, from a build that is not minified, at full speed.
                    The defaults become the headline suite and the kit alone.
  --phase text      Profiles only the phases whose name has this text.
  --top 12          The number of functions in each table of a profile.
  --help`;

/** A list that is left out is the suite's to choose. */
export interface Options {
  suites: SuiteName[];
  sizes: number[] | undefined;
  prompts: (typeof PROMPTS)[number][] | undefined;
  contenders: Contender[] | undefined;
  against: string | undefined;
  layouts: (typeof LAYOUTS)[number][];
  interfaces: (typeof INTERFACES)[number][];
  rounds: number | undefined;
  warm: boolean;
  profile: boolean;
  phase: string;
  top: number;
  help: boolean;
}

function choose<Name extends string>(
  flag: string,
  given: string | undefined,
  names: readonly Name[],
): Name[] | undefined {
  return given?.split(",").map((word) => {
    const name = names.find((known) => known === word);
    if (!name) throw new Error(`--${flag} takes ${names.join(", ")}; not "${word}".`);
    return name;
  });
}

function count(flag: string, given: string, least: number): number {
  if (/^\d+$/.test(given) && Number(given) >= least) return Number(given);
  throw new Error(`--${flag} takes whole numbers from ${least}; not "${given}".`);
}

function findCommit(name: string): string {
  const { status, stdout } = spawnSync(
    "git",
    ["rev-parse", "--verify", "--short", "--end-of-options", `${name}^{commit}`],
    { encoding: "utf8" },
  );
  if (status === 0) return stdout.trim();
  throw new Error(`--against takes a commit, branch or tag of this repository; not "${name}".`);
}

export function readOptions(args: string[]): Options {
  const text = { type: "string" } as const;
  const flag = { type: "boolean" } as const;
  const { values } = parseArgs({
    args,
    options: {
      suite: text,
      sizes: text,
      prompts: text,
      contenders: text,
      against: text,
      layouts: text,
      interfaces: text,
      rounds: text,
      warm: flag,
      profile: flag,
      phase: text,
      top: text,
      help: flag,
    },
  });
  const { warm = false, profile = false, phase = "", help = false } = values;
  return {
    suites:
      choose("suite", values.suite, SUITES) ?? SUITES.filter((suite) => profile === (suite === "headline")),
    sizes: values.sizes?.split(",").map((size) => count("sizes", size, 3)),
    prompts: choose("prompts", values.prompts, PROMPTS),
    contenders: choose("contenders", values.contenders, CONTENDERS) ?? (profile ? ["kit"] : undefined),
    against: values.against === undefined ? undefined : findCommit(values.against),
    layouts: choose("layouts", values.layouts, LAYOUTS) ?? [...LAYOUTS],
    interfaces: choose("interfaces", values.interfaces, INTERFACES) ?? [...INTERFACES],
    rounds: values.rounds === undefined ? undefined : count("rounds", values.rounds, 1),
    warm,
    profile,
    phase,
    top: count("top", values.top ?? "12", 1),
    help,
  };
}

export function roundsOf(suite: SuiteName, { rounds }: Options): number {
  return rounds ?? ROUNDS[suite];
}
