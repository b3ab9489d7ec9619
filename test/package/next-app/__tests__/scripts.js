const { render } = require("@testing-library/react");
const { userEvent } = require("@testing-library/user-event");
const { createElement } = require("react");
// The test writes this file from the package's `exports`.
const entries = require("../entries.json");

test.each(entries)("%s loads", (entry) => {
  expect(Object.keys(require(entry))).not.toEqual([]);
});

test.each(["buttons", "keys"])("the driver answers a prompt by %s, with no warning", async (by) => {
  const { Prompt } = require("mtg-prompt-kit");
  const { drivePrompt, scryPrompt } = require("mtg-prompt-kit/testing");
  const warn = jest.spyOn(console, "error");
  const onSubmit = jest.fn();
  render(createElement(Prompt, { prompt: scryPrompt(["Island", "Opt"]), onSubmit }));

  const player = drivePrompt(userEvent.setup(), { by });
  await player.put("Island", "libraryBottom");
  await player.confirm();

  expect(onSubmit.mock.calls.map(([reply]) => reply.action.output.zoneCardIds)).toEqual([
    [["Opt"], ["Island"]],
  ]);
  expect(warn).not.toHaveBeenCalled();
});
