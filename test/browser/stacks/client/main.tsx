import "mtg-prompt-kit/styles.css";
import { Prompt, type Envelope, type Reply, type WirePrompt } from "mtg-prompt-kit";
import { useState, type ReactNode } from "react";
import { createRoot } from "react-dom/client";
import { paint } from "../../../../stories/scenery/pictures.ts";
import { SHELLS } from "./shells.tsx";

export interface Scene {
  shell: keyof typeof SHELLS;
  prompt: WirePrompt;
  className?: string;
}

const stack = {
  /** What the engine got. */
  replies: [] as Reply<unknown, Envelope>[],
  /** How often the library has asked the client to close it. */
  dismissals: 0,
  show: (scene: Scene): void => createRoot(document.querySelector("#root")!).render(<Client {...scene} />),
};

function Client({ shell, prompt, className }: Scene): ReactNode {
  const [open, setOpen] = useState(true);
  const Shell = SHELLS[shell];
  function close(): void {
    stack.dismissals++;
    setOpen(false);
  }
  return (
    <Shell open={open} close={close}>
      <Prompt
        prompt={prompt}
        className={className}
        cardImage={paint}
        onSubmit={(reply) => stack.replies.push(reply)}
      />
    </Shell>
  );
}

declare global {
  interface Window {
    stack: typeof stack;
  }
}

window.stack = stack;
