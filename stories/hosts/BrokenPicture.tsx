import { Prompt } from "mtg-prompt-kit";
import type { ReactNode } from "react";
import type { PromptArgs } from "../frame/meta.ts";
import { BROKEN, paint } from "../scenery/pictures.ts";

/** Gives one card an address that does not load. */
export function BrokenPicture(props: PromptArgs): ReactNode {
  return <Prompt {...props} cardImage={(card) => (card.id === "Goblin Matron" ? BROKEN : paint(card))} />;
}
