import assert from "node:assert/strict";
import type { Host } from "./contenders.ts";
import type { Player } from "./features.ts";
import { click, control, hoverRowButton, press, pressKey, row, settle, show } from "./gestures.ts";
import type { Bench } from "./page/bench.tsx";
import type { Tab } from "./tab.ts";

type Actions = Omit<Player, "deal" | "render" | "clear" | "shown" | "words" | "told" | "answer">;

function byMouse(tab: Tab): Actions {
  const button = (name: string) => () => press(tab, control(name));
  async function rowButton(within: string, name: string): Promise<void> {
    await hoverRowButton(tab, within, name);
    await click(tab);
    await settle(tab);
  }
  return {
    moveLast: (id) => rowButton(row(id), "last"),
    put: (id) => rowButton(row(id), "send"),
    undo: button("undo"),
    chooseTop: button("onTop"),
    setAlways: button("always"),
    confirm: button("confirm"),
    gestures: {
      async look(id) {
        await press(tab, row(id));
        assert(await tab.ask("has", ".mpk-look"), "No look opened.");
        await pressKey(tab, "Escape");
      },
      tap: (id) => press(tab, row(id)),
      send: (id) => rowButton(row(id), "send"),
      togglePicking: button("pickInOrder"),
      group: button("group"),
      takeOne: () => rowButton("[data-group]", "takeOne").then(() => pressKey(tab, "Space")),
      rows: () => tab.ask("count", ".mpk-list > .mpk-row"),
    },
  };
}

function byCommands(tab: Tab): Actions {
  async function command(...call: Parameters<Bench["command"]>): Promise<void> {
    await tab.ask("command", ...call);
    await settle(tab);
  }
  return {
    moveLast: (id) => command("move", id, { pile: 0, index: Number.MAX_SAFE_INTEGER }),
    put: (id, pile) => command("move", id, { pile, index: Number.MAX_SAFE_INTEGER }),
    undo: () => command("undo"),
    chooseTop: () => command("chooseDestination", true),
    setAlways: () => command("setAlways", true),
    confirm: () => command("confirm"),
  };
}

/** Plays a host's page in the browser. */
export function playerOf(tab: Tab, host: Host): Player {
  return {
    deal: (scene) => tab.ask("deal", scene),
    render: () => show(tab),
    clear: () => tab.ask("clear"),
    shown: () => tab.ask("shown"),
    words: () => tab.ask("words"),
    told: () => tab.ask("told"),
    headless: host === "headless",
    answer: () => tab.ask("answered").then(() => tab.ask("submitted")),
    ...(host === "headless" ? byCommands : byMouse)(tab),
  };
}
