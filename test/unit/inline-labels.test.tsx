import { scryPrompt } from "mtg-prompt-kit/testing";
import { expect, it, vi } from "vitest";
import { ask, button } from "./host.tsx";

const prompt = scryPrompt(["A", "B"]);

const saying = (verb) => ({ labels: { moveTo: (card, pile) => `${verb} ${card} to ${pile}` } });

it("draws no face again for a new function that says the same", () => {
  const renderCard = vi.fn((card) => <div>{card.id}</div>);
  const { show } = ask(prompt, { renderCard, ...saying("Send") });
  expect(renderCard).toHaveBeenCalled();
  renderCard.mockClear();
  show(prompt, saying("Send"));
  expect(renderCard).not.toHaveBeenCalled();
});

it("shows the words of a new function that says something else", () => {
  const { show } = ask(prompt, saying("Send"));
  show(prompt, saying("Put"));
  expect(button("Put A to Bottom of library")).toBeVisible();
});

it("asks the latest function for words that were not needed before", async () => {
  const { show, click } = ask(prompt, saying("Send"));
  const moveTo = (card, pile) => `${pile === "Top of library" ? "Return" : "Send"} ${card} to ${pile}`;
  show(prompt, { labels: { moveTo } });
  await click("Send A to Bottom of library");
  expect(button("Return A to Top of library")).toBeVisible();
});
