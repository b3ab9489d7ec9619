import { builtinEnvironments } from "vitest/runtime";
import { playFeatures, type Player } from "../features.ts";
import { answered, forget, heard, shownPiles, shownWords } from "../page/shown.ts";
import { recordCpu, size } from "./record.ts";

// Testing Library and the kit look for a document when they load.
const environment = await builtinEnvironments.jsdom.setup(globalThis, {});
const { cleanup, render, screen, within } = await import("@testing-library/react");
const { userEvent } = await import("@testing-library/user-event");
const { drivePrompt } = await import("mtg-prompt-kit/testing");
const { dealingTo } = await import("./viewer.tsx");

const user = userEvent.setup();
const driver = drivePrompt(user);
const find = (selector: string): HTMLElement => document.querySelector(selector)!;
const rowOf = (id: string): HTMLElement => find(`[data-item-id="${id}"]`);
const nameOf = (row: HTMLElement): string => row.dataset["card"]!;
let view: ReturnType<typeof render> | undefined;

/** A host's test: by the kit's driver, by role for the look and Confirm, and by clicks for what the driver has no step for. */
const test: Player = {
  ...dealingTo((host) => {
    if (view) view.rerender(host);
    else view = render(host);
  }),
  async clear() {
    cleanup();
    forget();
    view = undefined;
  },
  shown: async () => shownPiles(),
  words: async () => shownWords(),
  answer: () => answered().then(() => heard.submitted),
  moveLast: (id) => driver.move(id, "last"),
  put: driver.put,
  undo: driver.undo,
  chooseTop: () => driver.chooseDestination(true),
  setAlways: () => driver.setAlways(true),
  confirm: () => user.click(screen.getByRole("button", { name: "Confirm" })),
  gestures: {
    async look(id) {
      await user.click(rowOf(id));
      await user.click(within(screen.getByRole("dialog")).getByRole("button", { name: "Close" }));
    },
    tap: (id) => user.click(rowOf(id).querySelector('[data-part="face"]')!),
    send: (id) => user.click(rowOf(id).querySelector('[data-control="send"]')!),
    togglePicking: () => user.click(find('[data-control="pickInOrder"]')),
    group: driver.groupAlike,
    takeOne: () => driver.takeOne(nameOf(find("[data-group]"))),
    rows: async () => driver.shown().flat().length,
  },
};

await playFeatures(test, recordCpu, size);
cleanup();
await environment.teardown(globalThis);
