import { Prompt } from "mtg-prompt-kit";
import type { ReactNode } from "react";
import type { PromptArgs } from "../frame/meta.ts";
import { paint } from "../scenery/pictures.ts";

/** `paint` returns an address. `face` is "front", or "back" for the other side of a double-faced card. */
export function PaintedPictures(props: PromptArgs): ReactNode {
  return <Prompt {...props} cardImage={(card, face) => paint(card, face)} />;
}
