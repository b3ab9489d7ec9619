import { useLayoutEffect } from "react";
import { usePrompt } from "mtg-prompt-kit/headless";
import { hear, type ShownProps } from "../shown.ts";
import { useOptions } from "./options.ts";

/** A client that draws on a canvas. Its drawing is its own cost, so this one draws nothing. */
export default function Headless(shown: ShownProps): null {
  const decision = usePrompt(useOptions(shown));
  useLayoutEffect(() => {
    hear(decision);
  });
  return null;
}
