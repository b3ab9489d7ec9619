// Storybook makes tables only of a component's props, and cannot read props whose type is computed, as the three
// prompts' and a memoised part's are. These lend it the plain types, with their TSDoc.
import type {
  Decision,
  PromptButtonProps,
  PromptOptions,
  PromptProps,
  ReorderPromptProps,
  ScryPromptProps,
} from "mtg-prompt-kit";
import type { ReactNode } from "react";

export function OptionsTable(_props: PromptOptions): ReactNode {
  return <table />;
}

export function DecisionTable(_props: Decision): ReactNode {
  return <table />;
}

export function PromptTable(_props: PromptProps): ReactNode {
  return <table />;
}

export function ReorderPromptTable(_props: ReorderPromptProps): ReactNode {
  return <table />;
}

export function ScryPromptTable(_props: ScryPromptProps): ReactNode {
  return <table />;
}

export function ButtonTable(_props: PromptButtonProps): ReactNode {
  return <table />;
}
