// @vitest-environment node
import fc from "fast-check";
import { triggerPrompt } from "mtg-prompt-kit/testing";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { createOrderMemory } from "../../src/model/memory.ts";
import { dropStandingOrder, recallOrder, rememberOrder } from "../../src/model/recall.ts";
import { reorder } from "../../src/protocol/prompt.ts";
import numbered from "../fixtures/orders-v1-numbered.json";
import sample from "../fixtures/orders-v1.json";
import { recordings } from "../../stories/fixtures/recordings.ts";

fc.configureGlobal({ seed: 20270104, numRuns: 200 });

const KEY = "mtg-prompt-kit:orders";

function site(text?: string) {
  const values = new Map(text === undefined ? [] : [[KEY, text]]);
  const storage = {
    values,
    room: Infinity,
    text: () => values.get(KEY)!,
    getItem: vi.fn((key: string) => values.get(key) ?? null),
    setItem: vi.fn((key: string, value: string) => {
      if (value.length > storage.room) throw new DOMException("Full", "QuotaExceededError");
      values.set(key, value);
    }),
    removeItem: vi.fn((key: string) => {
      values.delete(key);
    }),
  };
  return storage;
}

const read = (prompt) => reorder.read(prompt.input).value!;
/** Each letter is a kind. The engine sends them sorted. */
const sorted = (letters: string) => letters.split("").sort();
const question = (letters: string) =>
  read(triggerPrompt(sorted(letters).map((card) => ({ card, oracle: "It happens." }))));

function tab(storage, limit?: number) {
  const memory = createOrderMemory({ storage, limit });
  return {
    clear: () => memory.clear(),
    stop: (letters: string) => dropStandingOrder(memory, question(letters)),
    /** A `!` at the end is a standing order. */
    confirm: (...orders: string[]) => {
      for (const text of orders) {
        const letters = text.replace("!", "");
        const order = letters.split("").map((letter) => sorted(letters).indexOf(letter));
        rememberOrder(memory, question(letters), order, text !== letters);
      }
    },
    sees: (...prompts: string[]) =>
      prompts.map((letters) => {
        const recalled = recallOrder(memory, question(letters));
        const sent = sorted(letters);
        return recalled && recalled.order.map((at) => sent[at]).join("") + (recalled.always ? "!" : "");
      }),
  };
}

function siteWith(...orders: string[]) {
  const storage = site();
  tab(storage).confirm(...orders);
  return storage;
}

it("keeps orders across a reload, and clear() removes them and nothing else", () => {
  const storage = siteWith("BA", "DC!", "WW!");
  storage.values.set("theme", "dark");
  expect(tab(storage).sees("AB", "CD", "WWW")).toEqual(["BA", "DC!", "WWW!"]);
  tab(storage).clear();
  expect([...storage.values.keys()]).toEqual(["theme"]);
});

it("touches no storage when it is made, and writes none to recall", () => {
  const storage = site("damaged");
  const { sees } = tab(storage);
  expect(storage.getItem).not.toHaveBeenCalled();
  sees("AB");
  expect([storage.setItem.mock.calls, storage.removeItem.mock.calls]).toEqual([[], []]);
});

it.each([undefined, null])("writes nothing when storage is %s", (none) => {
  const storage = site();
  vi.stubGlobal("localStorage", storage);
  onTestFinished(() => {
    vi.unstubAllGlobals();
  });
  const { confirm, sees } = tab(none);
  confirm("BA");
  expect([sees("AB"), storage.values.size]).toEqual([["BA"], 0]);
});

// Players have this data in their browsers. Never write the sample anew: add another for a new version.
it("opens the sample of version 1", () => {
  const memory = createOrderMemory({ storage: site(JSON.stringify(sample)) });
  const bolts = ["Grizzly Bears (12)", "Lim-Dûl's Cohort (13)"].map((target) => ({
    card: "Warstorm Surge",
    oracle: `It deals damage. (Targeting: [[${target}]]) [Zone Changer: Elf (7)]`,
  }));
  const prompts = [recordings["triggers-2"], recordings["triggers-saga"], triggerPrompt(bolts)].map(read);
  expect([...prompts, question("WWW")].map((asked) => recallOrder(memory, asked))).toEqual([
    { order: [1, 0], match: "same", always: true },
    { order: [1, 0], match: "same", always: false },
    { order: [1, 0], match: "same", always: false },
    { order: [0, 1, 2], match: "same", always: true },
  ]);
});

// Version 0.2.0 wrote this sample, and took the engine's numbers for part of a trigger's kind.
describe("orders that 0.2.0 stored for storm copies and an effect", () => {
  const [storm, effect] = [read(recordings["triggers-storm"]), read(recordings["triggers-effect"])];
  const open = (text = JSON.stringify(numbered)) => {
    const storage = site(text);
    return { memory: createOrderMemory({ storage }), reload: () => createOrderMemory({ storage }) };
  };

  it.each([true, false])("are recalled when the same text comes (standing: %s)", (always) => {
    const { memory } = open(JSON.stringify(numbered).replaceAll('"always":1', `"always":${Number(always)}`));
    expect([storm, effect].map((asked) => recallOrder(memory, asked))).toEqual([
      { order: [...Array(13).keys()].toReversed(), match: "same", always },
      { order: [1, 0], match: "same", always },
    ]);
  });

  it("can be taken back", () => {
    const { memory, reload } = open();
    dropStandingOrder(memory, effect);
    rememberOrder(memory, storm, [...Array(13).keys()], false);
    expect([storm, effect].map((asked) => recallOrder(reload(), asked)?.always)).toEqual([false, false]);
  });

  it("give way to the next order that is confirmed", () => {
    const { memory, reload } = open();
    rememberOrder(memory, effect, [0, 1], false);
    expect(recallOrder(reload(), effect)).toEqual({ order: [0, 1], match: "same", always: false });
    expect(reload().recall()).toHaveLength(2);
  });
});

it("keeps a standing order through a reload, 200 other orders later", () => {
  const storage = siteWith("BA!");
  const { confirm } = tab(storage);
  for (let set = 0; set < 200; set++) confirm(`${String.fromCharCode(0x4e00 + set)}Z`);
  expect(tab(storage).sees("AB")).toEqual(["BA!"]);
});

it("drops a standing order last when later orders take all the room", () => {
  const storage = siteWith("BA!");
  for (const pair of ["CD", "EF", "GH"])
    rememberOrder(
      createOrderMemory({ storage }),
      question(pair.repeat(2000)),
      [...Array(4000).keys()],
      false,
    );
  expect(tab(storage).sees("AB", "CD", "EF")).toEqual(["BA!", undefined, "EF"]);
});

it("stays under half a million characters, without losing small orders to huge ones", () => {
  const storage = siteWith("BA");
  const page = tab(storage);
  const huge = ["CD", "EF", "GH"].map((pair) => pair.repeat(2500));
  for (const letters of huge)
    rememberOrder(createOrderMemory({ storage }), question(letters), [...Array(5000).keys()], true);
  page.confirm("JI");
  expect(storage.text().length).toBeLessThan(500_000);
  expect(tab(storage).sees("AB", "IJ", "CD", "GH")).toEqual(["BA", "JI", undefined, "GH"]);
});

describe("damaged data", () => {
  it.each(["", "null", "[]", "{", '{"version":1}', '{"version":1,"orders":[null,{"triggers":[1]},{}]}'])(
    "such as `%s` is replaced at the next confirmation",
    (text) => {
      const storage = site(text);
      expect(tab(storage).sees("AB")).toEqual([undefined]);
      tab(storage).confirm("BA");
      expect(tab(storage).sees("AB")).toEqual(["BA"]);
    },
  );

  it.each([
    ["cut short", (text) => text.slice(0, -30), [undefined, "DC!", "FE"]],
    [
      "with a broken order",
      (text) => text.replace('"triggers":["', '"triggers":[7,"'),
      ["BA", "DC!", undefined],
    ],
    ["with a broken flag", (text) => text.replace('"always":1', '"always":"no"'), ["BA", "DC", "FE"]],
    ["without its start", (text) => text.slice(12), ["BA", "DC!", "FE"]],
  ])("%s keeps what can be read", (_, damage, expected) => {
    const storage = site(damage(siteWith("BA", "DC!", "FE").text()));
    tab(storage).confirm("HG");
    expect(tab(storage).sees("AB", "CD", "EF", "GH")).toEqual([...expected, "HG"]);
  });

  it("in any one place costs at most one order, and makes none up", () => {
    const orders = ["BA", "DC!", "FE"];
    const text = siteWith(...orders).text();
    const places = fc.integer({ min: text.indexOf("["), max: text.length });
    fc.assert(
      fc.property(places, fc.constantFrom("", ...'{}[]",:x\\'.split("")), (at, junk) => {
        const seen = tab(site(text.slice(0, at) + junk + text.slice(at + 1))).sees("AB", "CD", "EF");
        expect(seen.filter((order, index) => order !== orders[index]).length).toBeLessThan(2);
        for (const order of seen) expect([...orders, "DC", undefined]).toContain(order);
      }),
    );
  });
});

it("neither reads nor changes a newer version's data, and still remembers for the page", () => {
  const newer = siteWith("BA!").text().replace('"version":1', '"version":2');
  const storage = site(newer);
  const page = tab(storage);
  page.confirm("DC");
  expect(page.sees("AB", "CD")).toEqual([undefined, "DC"]);
  page.clear();
  expect([page.sees("CD"), storage.text()]).toEqual([[undefined], newer]);
});

describe("a storage that refuses", () => {
  const forbid = () => {
    throw new DOMException("Forbidden", "SecurityError");
  };

  it("everything leaves a memory for the page", () => {
    const page = tab({ getItem: forbid, setItem: forbid, removeItem: forbid });
    page.confirm("BA!");
    expect(page.sees("AB")).toEqual(["BA!"]);
    page.clear();
    expect(page.sees("AB")).toEqual([undefined]);
  });

  it("a read is not written over", () => {
    const storage = siteWith("BA");
    const page = tab(storage);
    storage.getItem.mockImplementationOnce(forbid);
    page.confirm("DC");
    page.confirm("FE");
    expect(tab(storage).sees("AB", "CD", "EF")).toEqual(["BA", "DC", "FE"]);
  });

  it("more keeps what it has, and gets the rest once there is room", () => {
    const storage = siteWith("BA");
    storage.room = storage.text().length;
    const page = tab(storage);
    page.confirm("DC");
    expect([page.sees("CD"), tab(storage).sees("AB", "CD")]).toEqual([["DC"], ["BA", undefined]]);
    storage.room = Infinity;
    tab(storage).confirm("FE");
    page.confirm("HG");
    expect(tab(storage).sees("AB", "CD", "EF", "GH")).toEqual(["BA", "DC", "FE", "HG"]);
  });

  it("more still lets a standing order be changed or taken back", () => {
    const storage = siteWith("BA!", "DC!", "WW!");
    storage.room = storage.text().length;
    const page = tab(storage);
    page.confirm("FE", "CD!", "WWWW!");
    page.stop("AB");
    page.stop("WWW");
    expect(tab(storage).sees("AB", "CD", "WW")).toEqual(["BA", "CD!", undefined]);
  });
});

describe("two tabs", () => {
  it("do not bring back what the other took back or cleared", () => {
    const storage = site();
    const [one, two] = [tab(storage), tab(storage)];
    one.confirm("BA!");
    two.stop("AB");
    one.confirm("DC");
    expect([one.sees("AB"), two.sees("AB", "CD")]).toEqual([["BA"], ["BA", "DC"]]);
    two.clear();
    one.confirm("DC");
    expect(two.sees("AB", "CD")).toEqual([undefined, "DC"]);
  });

  it("and any reloads act as one memory", () => {
    const prompts = ["AB", "CD", "ABC", "ABD", "WW"];
    const order = fc.constantFrom("AB", "BA", "BA!", "DC", "CD!", "CBA", "BCA!", "WW", "WWW!");
    const step = fc.record({
      who: fc.nat(1),
      action: fc.constantFrom("confirm", "confirm", "confirm", "stop", "clear", "reload", "look"),
      order,
    });
    fc.assert(
      fc.property(fc.array(step, { maxLength: 30, size: "max" }), fc.constantFrom(2, 200), (steps, limit) => {
        const storage = site();
        const tabs = [tab(storage, limit), tab(storage, limit)];
        const alone = tab(undefined, limit);
        for (const { who, action, order } of steps) {
          if (action === "reload") tabs[who] = tab(storage, limit);
          else if (action === "look") expect(tabs[who].sees(...prompts)).toEqual(alone.sees(...prompts));
          else
            for (const each of [tabs[who], alone])
              each[action](action === "stop" ? order.replace("!", "") : order);
        }
        for (const each of tabs) expect(each.sees(...prompts)).toEqual(alone.sees(...prompts));
      }),
    );
  });
});
