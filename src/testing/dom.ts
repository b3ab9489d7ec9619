// How the driver reads a prompt on screen, and gets to its buttons.

/** A prompt that is out of sight never arms, so the wait for Confirm has a limit. */
const LONGEST_WAIT_MS = 3000;
const POLL_MS = 20;

export function all(selector: string, root: ParentNode): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>(selector)];
}

export function rowsIn(root: ParentNode): HTMLElement[] {
  return all("li.mpk-row", root);
}

export function nameOf({ dataset }: HTMLElement): string {
  return dataset["card"] ?? "";
}

/** The id of a row's item, or the ids of a group's. */
export function idsOf(row: HTMLElement): string[] {
  return [row, ...all("[data-item-id]", row)].flatMap(({ dataset }) => dataset["itemId"] ?? []);
}

export function comesAfter(row: HTMLElement, other: HTMLElement): boolean {
  return Boolean(other.compareDocumentPosition(row) & row.DOCUMENT_POSITION_FOLLOWING);
}

export function binOf(row: HTMLElement): HTMLElement {
  return row.closest(".mpk-bin") as HTMLElement;
}

/** Whether the bin of this row has an order. */
export function hasOrder(row: HTMLElement): boolean {
  return !binOf(row).hasAttribute("data-unordered");
}

export function maxOf({ dataset }: HTMLElement): number {
  return Number(dataset["max"] ?? Infinity);
}

/** A row has this button for each other bin that could ever hold it. */
export function sendButton(row: HTMLElement, pile: number): HTMLElement | undefined {
  return all(`[data-control="send"][data-bin="${pile}"]`, row)[0];
}

/**
 * Lets React draw on its own meanwhile. Testing Library's user does the same around its own events; `act` would
 * not do, since a production build of React has none.
 */
async function outsideAct(action: () => Promise<void> | void): Promise<void> {
  const scope = globalThis as { IS_REACT_ACT_ENVIRONMENT?: boolean | undefined };
  const before = scope.IS_REACT_ACT_ENVIRONMENT;
  scope.IS_REACT_ACT_ENVIRONMENT = false;
  await action();
  scope.IS_REACT_ACT_ENVIRONMENT = before;
}

export function focus(element: HTMLElement): Promise<void> {
  return outsideAct(() => element.focus());
}

/**
 * Waits until the prompt in `root` has armed. Fake timers may never run, so under them it does not wait. That is safe,
 * because the driver's clicks have no position, and such a click counts even while Confirm arms.
 */
export async function waitUntilArmed(root: HTMLElement): Promise<void> {
  const isArming = (): boolean => root.isConnected && root.hasAttribute("data-arming");
  if (!isArming() || !String(setTimeout).includes("[native code]")) return;
  await outsideAct(async () => {
    let isOver = false;
    const limit = setTimeout(() => {
      isOver = true;
    }, LONGEST_WAIT_MS);
    const waits = (): boolean => !isOver && isArming();
    while (waits()) await new Promise((resume) => setTimeout(resume, POLL_MS));
    clearTimeout(limit);
  });
}

function canBePressed(control: HTMLElement): boolean {
  if (control.matches(":disabled")) return false;
  // This reads `data-arming` from the root, since a host's own button may not pass that attribute on.
  const isArming = control.matches(
    '.mpk-root[data-arming] :is([data-control="confirm"], [data-control="always"])',
  );
  return isArming || !control.hasAttribute("aria-disabled");
}

/** The control in `scope` that can be pressed now. It throws if there is none. */
export function button(scope: ParentNode, control: string): HTMLElement {
  const found = all(`[data-control="${control}"]`, scope).find(canBePressed);
  if (!found) throw new Error(`The prompt does not offer "${control}" now.`);
  return found;
}

/** Focuses a row, since one that is far down a long pile has no buttons until then. */
export async function reach(row: HTMLElement): Promise<HTMLElement> {
  await focus(button(row, "grip"));
  return row;
}
