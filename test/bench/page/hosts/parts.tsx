import type { ReactNode } from "react";
import { PromptButton, PromptNotice, PromptPiles, PromptRoot, usePrompt } from "mtg-prompt-kit";
import "mtg-prompt-kit/styles.css";
import type { ShownProps } from "../shown.ts";
import { appearanceOf } from "./appearance.tsx";
import { useOptions } from "./options.ts";

const ACTIONS = ["undo", "reset", "pickInOrder", "groupAlike", "confirm"] as const;

/** A host with a header and buttons of its own, which renders again with each change of the decision. */
export default function Parts(shown: ShownProps): ReactNode {
  const decision = usePrompt(useOptions(shown));
  return (
    <PromptRoot decision={decision} {...appearanceOf(shown)}>
      <h2>{decision.piles.map(({ items }) => items.length).join(" and ")} to order</h2>
      <PromptPiles />
      <PromptNotice />
      <div>
        {ACTIONS.map((action) => (
          <PromptButton key={action} action={action} render={<button>{action}</button>} />
        ))}
      </div>
    </PromptRoot>
  );
}
