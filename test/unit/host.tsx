import { act, render, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { Prompt } from "mtg-prompt-kit";
import { drivePrompt } from "mtg-prompt-kit/testing";
import { onTestFinished, vi } from "vitest";

/** Shows a wire prompt as a host would, and seats a player at it. */
export function ask(prompt, { by = "buttons", wrapper, ...props }: any = {}) {
  const onSubmit = vi.fn(props.onSubmit);
  const element = (next, { key, ...more }: any = {}) => (
    <Prompt key={key} prompt={next} {...props} {...more} onSubmit={onSubmit} />
  );
  const view = render(element(prompt), { wrapper });
  const user = userEvent.setup({ delay: null });
  return {
    ...view,
    user,
    onSubmit,
    player: drivePrompt(user, { by }),
    show: (next, more?) => view.rerender(element(next, more)),
    click: (name) => user.click(button(name)),
    /** The ids of the latest answer, pile by pile. */
    sent: () => {
      const { output } = onSubmit.mock.lastCall![0].action;
      return output.zoneCardIds ?? [output.orderedIds];
    },
  };
}

export const button = (name) => screen.getByRole("button", { name });

export const row = (id) =>
  [...document.querySelectorAll<HTMLElement>("[data-item-id]")].find((item) => item.dataset.itemId === id)!;

export const grip = (id) => row(id).querySelector("button")!;

export const shownIds = () =>
  [...document.querySelectorAll("[data-pile]")].map((pile) =>
    [...pile.querySelectorAll<HTMLElement>("[data-item-id]")].map((item) => item.dataset.itemId),
  );

export const spoken = () => screen.getByRole("status").textContent;

/** The first letter of each row of the first pile, for tests whose cards are named by one letter. */
export const initials = () =>
  [...document.querySelector("[data-pile]")!.children]
    .map((item) => item.getAttribute("data-card")![0])
    .join("");

/** Stops the clock for this test, and returns what lets time pass. A user's own pauses still end. */
export function stopClock() {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval"] });
  // Testing Library advances only the timers that it takes for Jest's.
  vi.stubGlobal("jest", { advanceTimersByTime: vi.advanceTimersByTime });
  onTestFinished(() => {
    vi.useRealTimers().unstubAllGlobals();
  });
  return (milliseconds: number) =>
    act(() => {
      vi.advanceTimersByTime(milliseconds);
    });
}

/** Gives jsdom a hit test that finds nothing, as many test setups do. */
export function stubHitTest() {
  document.elementFromPoint = () => null;
  onTestFinished(() => {
    Reflect.deleteProperty(document, "elementFromPoint");
  });
  onTestFinished(() => {
    vi.unstubAllGlobals();
  });
}

/** Collects what the kit reports to the page, and keeps React's own log of it quiet. */
export function catchReports() {
  const reportError = vi.fn();
  vi.stubGlobal("reportError", reportError);
  vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => {
    vi.unstubAllGlobals().restoreAllMocks();
  });
  return reportError;
}
