import { Prompt, type Envelope, type PromptProps, type WirePrompt } from "mtg-prompt-kit";
import type { ReactNode } from "react";
import { SURROUNDINGS, type Surrounding } from "./surroundings.tsx";

export interface Scene extends Partial<PromptProps<WirePrompt, Envelope>> {
  within?: Surrounding;
  /** A second prompt, below the first. */
  second?: WirePrompt;
  /** Gives each `promptId` a new component. */
  remount?: boolean;
  /** Closes the `PromptDialog` that it is within. */
  closed?: boolean;
}

export function Client(scene: Scene): ReactNode {
  const { within = "page", prompt, second, remount, closed, onSubmit = () => {}, ...props } = scene;
  const Around = SURROUNDINGS[within];
  return (
    <Around {...(closed && { closed })}>
      <Prompt key={remount ? prompt?.promptId : "kept"} {...props} prompt={prompt} onSubmit={onSubmit} />
      <Prompt {...props} prompt={second} onSubmit={onSubmit} />
    </Around>
  );
}
