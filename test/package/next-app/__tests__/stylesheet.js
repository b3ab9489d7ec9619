test("the stylesheet can be imported", () => {
  expect(() => require("mtg-prompt-kit/styles.css")).not.toThrow();
});
