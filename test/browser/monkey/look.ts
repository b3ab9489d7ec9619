import type { AnyReply } from "../host/main.ts";
import type { Point } from "../support/pointers.ts";

/** What the monkey sees between two actions. */
export interface View {
  piles: string[][];
  /** Ids of items that take no room, and are not in a folded group. */
  unseen: string[];
  /** The rank on each row, and the one that its place gives it. */
  ranks: { shown: string; due: string }[];
  /** How many dragged cards, gaps and slid rows there are. */
  leftovers: number;
  pending: AnyReply;
  /** Replies since the last look. */
  replies: AnyReply[];
  /** Places that a pointer can reach now. */
  rows: Point[];
  bins: Point[];
  buttons: (Point & { name: string })[];
}

/** Runs in the page, in one call, so it can use nothing from outside itself. */
export async function look(wait: number): Promise<View> {
  await new Promise((done) => setTimeout(done, wait));
  const all = (selector: string, root: ParentNode = document): HTMLElement[] => [
    ...root.querySelectorAll<HTMLElement>(selector),
  ];
  const reachable = (selector: string) =>
    all(selector).flatMap((element) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      const [x, y] = [Math.round(left + width / 2), Math.round(top + Math.min(height / 2, 24))];
      const name = element.ariaLabel ?? element.textContent.slice(0, 30);
      return element.contains(document.elementFromPoint(x, y)) ? [{ x, y, name }] : [];
    });
  const idsIn = (root: ParentNode): string[] =>
    all("[data-item-id]", root).map(({ dataset }) => dataset["itemId"]!);

  return {
    piles: all("[data-pile]").map(idsIn),
    unseen: all("[data-item-id]")
      .filter((item) => item.offsetHeight === 0 && !item.closest("[data-group] [hidden]"))
      .map(({ dataset }) => dataset["itemId"]!),
    ranks: all("[data-pile]").flatMap((pile) => {
      let last = 0;
      return all(":scope > li", pile).map((row) => {
        const first = last + 1;
        last += idsIn(row).length || 1;
        return {
          shown: row.querySelector("button")!.textContent,
          due: [...new Set([first, last])].join("-"),
        };
      });
    }),
    leftovers: all(".mpk-ghost, .mpk-gap, [data-pile] > li[style*=translate]").filter((element) =>
      element.checkVisibility(),
    ).length,
    pending: window.host.pending!,
    replies: window.host.replies.splice(0),
    rows: reachable("[data-pile] > li"),
    bins: reachable(":has(> [data-pile])"),
    buttons: reachable("[data-prompt] button:not([aria-disabled])"),
  };
}
