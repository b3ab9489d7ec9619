// Storybook makes tables only of a component's props. These lend it the hook's types, with their TSDoc.
import type { Decision, PromptOptions } from "mtg-prompt-kit";
import type { ReactNode } from "react";

export function OptionsTable(_props: PromptOptions): ReactNode {
  return <table />;
}

export function DecisionTable(_props: Decision): ReactNode {
  return <table />;
}
