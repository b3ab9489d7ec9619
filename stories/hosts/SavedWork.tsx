import { Prompt, type Envelope, type PromptId, type Reply } from "mtg-prompt-kit";
import { useState, type ReactNode } from "react";
import { HostButton } from "../frame/HostButton.tsx";
import type { PromptArgs } from "../frame/meta.ts";

/** Prompt ids start again in each game, so a client adds the game's id to this. */
const KEY = "saved-work";

/** The kit ignores a draft that is for another prompt, so the host need not check it. */
function readDraft(): Reply<PromptId, Envelope> | null {
  return JSON.parse(sessionStorage.getItem(KEY) ?? "null") as Reply<PromptId, Envelope> | null;
}

/**
 * Keeps the player's work in `sessionStorage`, until the next prompt's draft takes its place. Do not remove it in
 * `onSubmit`: an answer can be lost or rejected, and then the player needs the work again.
 */
export function SavedWork(props: PromptArgs): ReactNode {
  const [mounted, setMounted] = useState(true);
  return (
    <>
      <div className="toolbar" dir="ltr" lang="en">
        <HostButton onPress={() => setMounted(!mounted)}>{mounted ? "Unmount" : "Mount again"}</HostButton>
        <HostButton onPress={() => location.reload()}>Reload the page</HostButton>
      </div>
      {mounted && (
        <Prompt
          {...props}
          defaultAnswer={readDraft()}
          onChange={(draft) => sessionStorage.setItem(KEY, JSON.stringify(draft))}
        />
      )}
    </>
  );
}
