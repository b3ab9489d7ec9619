import { drivePrompt, type PromptDriver, type User } from "mtg-prompt-kit/testing";

/** The player of a play function. The driver needs no labels, so a story plays in the toolbar's language. */
export function playerIn({
  canvasElement,
  userEvent,
}: {
  canvasElement: HTMLElement;
  userEvent: User;
}): PromptDriver {
  return drivePrompt(userEvent, { within: canvasElement });
}
