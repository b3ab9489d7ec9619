// @vitest-environment node
import fc from "fast-check";
import { reorderPrompt, triggerPrompt } from "mtg-prompt-kit/testing";
import { describe, expect, it } from "vitest";
import { createOrderMemory } from "../../src/model/memory.ts";
import { dropStandingOrder, recallOrder, rememberOrder } from "../../src/model/recall.ts";
import { reorder } from "../../src/protocol/prompt.ts";
import { recordings } from "../../stories/fixtures/recordings.ts";

fc.configureGlobal({ seed: 20270104, numRuns: 300 });

/** `W>Bear1@Elf2` is a trigger of W that targets Bear (1), with a note on Elf (2). */
function question(words: string[]) {
  const numbered = (object: string) => object.replace(/\d+/, " ($&)");
  const triggers = words.map((word) => {
    const [, card, target, note] = /^(\w+)(?:>(\w+))?(?:@(\w+))?$/.exec(word)!;
    const targeting = target ? ` (Targeting: [[${numbered(target)}]])` : "";
    return { card, oracle: `It happens.${targeting}${note ? ` [Zone Changer: ${numbered(note)}]` : ""}` };
  });
  return reorder.read(triggerPrompt(triggers).input).value!;
}

function player(options = {}) {
  const memory = createOrderMemory(options);
  return {
    memory,
    /** The engine sends them sorted, and the player puts them as written. */
    confirm: (text: string, always = false) => {
      const words = text.split(" ");
      const sent = [...words.keys()].sort((a, b) => words[a].localeCompare(words[b]));
      const order = words.map((_, place) => sent.indexOf(place));
      rememberOrder(memory, question(sent.map((place) => words[place])), order, always);
    },
    stop: (text: string) => dropStandingOrder(memory, question(text.split(" "))),
    sees: (text: string) => {
      const words = text.split(" ");
      const recalled = recallOrder(memory, question(words));
      if (!recalled) return undefined;
      const shown = recalled.order.map((position) => words[position]).join(" ");
      return `${shown}: ${recalled.match}${recalled.always ? ", always" : ""}`;
    },
  };
}

describe("what comes up", () => {
  it.each([
    ["split copies", ["W A S W", "W A S"], "A S W W", "W A S W: same"],
    ["other notes", ["W@Elf1 A@Elf1"], "A@Bear2 W@Bear2", "W@Bear2 A@Bear2: same"],
    ["copies by their notes", ["W@Elf1 A W@Bear2"], "A W@Bear3 W@Elf4", "W@Elf4 A W@Bear3: same"],
    ["copies by their notes' numbers", ["W@Elf2 A W@Elf1"], "A W@Elf1 W@Elf2", "W@Elf2 A W@Elf1: same"],
    ["copies by their targets", ["X>Elf1 X>Bear2"], "X>Bear2 X>Elf1", "X>Elf1 X>Bear2: same"],
    ["targets of one name", ["X>Elf2 X>Elf1"], "X>Elf1 X>Elf2", "X>Elf2 X>Elf1: same"],
    ["new targets with known names", ["X>Elf1 X>Bear2"], "X>Bear3 X>Elf4", "X>Elf4 X>Bear3: partly"],
    ["unknown targets", ["X>Elf1 A"], "A X>Bear2", "X>Bear2 A: partly"],
    ["more copies", ["W A W"], "A A W W W", "W A A W W: kinds"],
    ["fewer copies", ["W A W"], "A W", "W A: kinds"],
    ["an added kind, where the engine put it", ["W A"], "A N W", "W N A: partly"],
    ["a missing kind", ["W S A"], "A W", "W A: partly"],
    ["the same set before a later, larger one", ["W A A", "A S W"], "A W", "W A: kinds"],
    ["the order that knows most", ["W S A", "A W"], "A S W N", "W S A N: partly"],
    ["the latest of equals", ["A W S", "W A T"], "A W", "W A: partly"],
    ["nothing for one known kind", ["W A"], "N W W", undefined],
    ["nothing for one kind with unknown targets", ["X>Elf2 X>Elf1"], "X>Elf3 X>Elf4", undefined],
    ["nothing for all-alike triggers", ["W W", "W A W"], "W W", undefined],
  ])("%s", (_, confirmed, asked, expected) => {
    const { confirm, sees } = player();
    for (const order of confirmed) confirm(order);
    expect(sees(asked)).toBe(expected);
  });

  it.each(["triggers-2", "triggers-3-next", "triggers-50", "triggers-saga"])("%s, as confirmed", (name) => {
    const memory = createOrderMemory();
    const asked = reorder.read(recordings[name].input).value!;
    const order = [...asked.items.keys()].reverse();
    rememberOrder(memory, asked, order, false);
    const recalled = recallOrder(memory, asked)!;
    const rows = (positions: number[]) =>
      positions.map((at) => asked.items[at].name + asked.items[at].oracle);
    expect([rows(recalled.order), recalled.match]).toEqual([rows(order), "same"]);
  });

  it("is never an order of cards", () => {
    const memory = createOrderMemory();
    const cards = reorder.read(reorderPrompt(["A", "B"]).input).value!;
    rememberOrder(memory, cards, [1, 0], true);
    expect(recallOrder(memory, { ...cards, subject: "triggers" })).toBeUndefined();
    rememberOrder(memory, { ...cards, subject: "triggers" }, [1, 0], true);
    expect(recallOrder(memory, cards)).toBeUndefined();
  });

  it("holds for the largest prompt", () => {
    const { confirm, sees } = player();
    const words = Array.from({ length: 5000 }, (_, index) => `K${index % 2000}@Elf${index}`);
    confirm(words.join(" "));
    expect(sees(words.toReversed().join(" "))).toBe(`${words.join(" ")}: same`);
  });
});

describe("a standing order", () => {
  it.each([
    ["A X>Elf1@Bear9", "X>Elf1@Bear9 A: same, always"],
    ["A X>Elf2", "X>Elf2 A: partly"],
    ["A X", "X A: partly"],
    ["A A X>Elf1", "X>Elf1 A A: kinds"],
    ["A X>Elf1 N", "X>Elf1 A N: partly"],
  ])("for X>Elf1 A gives %s as %s", (asked, expected) => {
    const { confirm, sees } = player();
    confirm("X>Elf1 A", true);
    expect(sees(asked)).toBe(expected);
  });

  it("covers all-alike triggers at any count, until it is taken back at any count", () => {
    const { confirm, sees } = player();
    confirm("W W W W", true);
    expect([sees("W W"), sees("W>Elf1 W>Elf1")]).toEqual(["W W: same, always", undefined]);
    confirm("W W W");
    expect(sees("W W W W")).toBeUndefined();
  });

  it("is taken back alone, and leaves its order", () => {
    const { confirm, stop, sees } = player();
    confirm("W A", true);
    confirm("W A W", true);
    stop("A W");
    expect([sees("A W"), sees("A W W")]).toEqual(["W A: same", "W A W: same, always"]);
  });
});

describe("the limit", () => {
  it("keeps the latest, until clear()", () => {
    const { confirm, sees, memory } = player({ limit: 2 });
    for (const order of ["B A", "D C", "A B", "F E", "W W"]) confirm(order);
    expect(["B A", "C D", "E F"].map(sees)).toEqual(["A B: same", undefined, "F E: same"]);
    memory.clear();
    expect(sees("A B")).toBeUndefined();
  });

  it("is 200 by default", () => {
    const { confirm, sees } = player();
    for (let set = 0; set <= 200; set++) confirm(`B${set} A${set}`);
    expect(["A0 B0", "A1 B1"].map(sees)).toEqual([undefined, "B1 A1: same"]);
  });

  it("keeps a standing order through any number of other orders", () => {
    const { confirm, sees } = player();
    confirm("B A", true);
    for (let set = 0; set <= 200; set++) confirm(`B${set} A${set}`);
    expect(["A B", "A200 B200"].map(sees)).toEqual(["B A: same, always", "B200 A200: same"]);
  });

  it("lets only standing orders push a standing order out", () => {
    const { confirm, sees } = player({ limit: 2 });
    for (const order of ["B A", "D C", "F E"]) confirm(order, true);
    confirm("H G");
    expect(["A B", "C D", "G H"].map(sees)).toEqual([undefined, "D C: same, always", "H G: same"]);
  });

  it("does not let one set with ever new targets push another out", () => {
    const { confirm, sees, memory } = player({ limit: 2 });
    confirm("B A");
    for (let turn = 0; turn < 10; turn++) confirm(`X>Elf${turn} W`);
    expect([sees("A B"), memory.recall().length]).toEqual(["B A: same", 3]);
  });
});

describe("whatever was confirmed", () => {
  const word = fc
    .tuple(
      fc.constantFrom("W", "A", "S"),
      fc.constantFrom("", "", "", "", ">Elf1", ">Elf2", ">Bear3"),
      fc.constantFrom("", "@Elf1", "@Elf2", "@Bear3"),
    )
    .map((parts) => parts.join(""));
  const pile = fc.array(word, { minLength: 2, maxLength: 5 });
  const shuffled = (words: string[]) => fc.shuffledSubarray(words, { minLength: words.length });
  const withoutNotes = (words: string[]): string[] => words.map((each) => each.split("@")[0]);
  const isAlike = (words: string[]) => new Set(withoutNotes(words)).size === 1;
  const kindsOf = (words: string[]) =>
    ["W", "A", "S"].filter((kind) => words.some((each) => each[0] === kind)).join();
  const keyOf = (words: string[]) =>
    withoutNotes(isAlike(words) ? [words[0]] : words)
      .sort((a, b) => a.localeCompare(b))
      .join();

  // A few piles come again and again, in any order, as in a game.
  const games = fc.array(pile, { minLength: 1, maxLength: 5 }).chain((piles) => {
    const again = fc.constantFrom(...piles).chain(shuffled);
    const turn = fc.record({
      asked: fc.oneof(again, pile),
      confirmed: again,
      always: fc.boolean(),
      stopped: fc.option(again, { freq: 2 }),
    });
    return fc.array(turn, { maxLength: 20, size: "max" });
  });

  it("the same triggers come up as confirmed, up to the limit, and no more than that is claimed", () => {
    fc.assert(
      fc.property(games, fc.constantFrom(1, 2, 3, 200), (turns, limit) => {
        const { memory, confirm, stop } = player({ limit });
        const chosen = new Map<string, { words: string[]; always: boolean }>();
        for (const { asked, confirmed, always, stopped } of turns) {
          const recalled = recallOrder(memory, question(asked));
          const shown = recalled?.order.map((position) => asked[position]) ?? asked;
          const last = chosen.get(keyOf(asked));
          const kept = [...chosen.keys()].slice(-limit).includes(keyOf(asked));

          if (recalled) expect(recalled.order.toSorted((a, b) => a - b)).toEqual([...asked.keys()]);
          if (kept && (last!.always || !isAlike(asked))) expect(recalled?.match).toBe("same");
          if (recalled?.match === "kinds")
            expect([...chosen.values()].map(({ words }) => kindsOf(words))).toContain(kindsOf(asked));
          if (recalled?.match === "same") {
            expect(recalled.always).toBe(last!.always);
            if (isAlike(asked)) expect(recalled.always).toBe(true);
            else expect(withoutNotes(shown)).toEqual(withoutNotes(last!.words));
            if (asked.toSorted().join() === last!.words.toSorted().join()) expect(shown).toEqual(last!.words);
          } else expect(recalled?.always).not.toBe(true);

          const takeBack = (words: string[]) =>
            Object.assign(chosen.get(keyOf(words)) ?? {}, { always: false });
          confirm(confirmed.join(" "), always);
          takeBack(confirmed);
          if (always || !isAlike(confirmed)) {
            chosen.delete(keyOf(confirmed));
            chosen.set(keyOf(confirmed), { words: confirmed, always });
          }
          if (stopped) {
            stop(stopped.join(" "));
            takeBack(stopped);
          }
        }
      }),
    );
  });

  it("known kinds keep their order among themselves, and new ones their places", () => {
    const kinds = ["A", "B", "C", "D", "E"];
    const prompts = fc.array(fc.constantFrom(...kinds), { minLength: 2 });
    fc.assert(
      fc.property(fc.shuffledSubarray(kinds, { minLength: 2 }), prompts, (confirmed, asked) => {
        const { confirm, sees } = player();
        confirm(confirmed.join(" "));
        const known = confirmed.flatMap((kind) => asked.filter((each) => each === kind));
        const tellsSomething = new Set(known).size > 1;
        const expected = asked.map((kind) => (confirmed.includes(kind) ? known.shift() : kind)).join(" ");
        expect(sees(asked.join(" "))?.split(":")[0]).toBe(tellsSomething ? expected : undefined);
      }),
    );
  });
});
