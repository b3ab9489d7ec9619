import { createOrderMemory } from "mtg-prompt-kit";
import { de, it, ja } from "mtg-prompt-kit/locales";
import { useState, type ReactNode } from "react";
import { ART } from "./art.tsx";
import { ASSEMBLIES, type AssemblyProps } from "./assemblies.tsx";
import { FRAMES, type FrameName, type FrameProps } from "./frames.tsx";

const LANGUAGES = { en: undefined, de, it, ja };

/** All that a test can ask of the client. Whatever is not named here goes to the prompt as a prop. */
export interface Scene extends Partial<AssemblyProps>, Omit<FrameProps, "children"> {
  frame?: FrameName;
  art?: keyof typeof ART;
  assembly?: keyof typeof ASSEMBLIES;
  language?: keyof typeof LANGUAGES;
  dir?: "ltr" | "rtl";
  /** Puts a chat box before the frame, and a button after it. */
  chat?: boolean;
  /** Gives the prompt a memory of orders. */
  remembers?: boolean;
  /** Gives each `promptId` a new component. */
  remount?: boolean;
  /** A second prompt, below the first. */
  second?: AssemblyProps["prompt"];
}

export function Client({
  frame = "page",
  art = "text",
  assembly = "readyMade",
  language = "en",
  dir: _dir,
  chat,
  remembers,
  remount,
  second,
  hidden,
  closed,
  panel,
  onDismiss,
  prompt,
  onSubmit = () => {},
  ...given
}: Scene): ReactNode {
  const [memory] = useState(() => createOrderMemory());
  const Frame = FRAMES[frame]!;
  const Assembly = ASSEMBLIES[assembly];
  const props = {
    ...ART[art],
    labels: LANGUAGES[language],
    memory: remembers ? memory : undefined,
    onSubmit,
    ...given,
  };
  return (
    <>
      {chat && <input aria-label="Chat" />}
      <Frame hidden={hidden} closed={closed} panel={panel} labels={props.labels} onDismiss={onDismiss}>
        <Assembly key={remount ? prompt?.promptId : "kept"} {...props} prompt={prompt} />
        {second && <Assembly {...props} prompt={second} />}
      </Frame>
      {chat && <button>Concede</button>}
    </>
  );
}
