import { PromptActions, PromptNotice, PromptPiles, PromptRoot, usePrompt, type Card } from "mtg-prompt-kit";
import { useEffect, type ReactNode } from "react";

interface Props {
  cards: Card[];
  seconds: number;
  onDone: (ids: { bottom: string[]; hand: string[] }) => void;
}

export function TurnTimer({ cards, seconds, onDone }: Props): ReactNode {
  const decision = usePrompt({
    prompt: { input: { type: "scry", cards, zones: ["libraryBottom", "hand"] } },
    bins: { hand: { min: 2, max: 2, ordered: false } },
    onSubmit({ action }) {
      const [bottom = [], hand = []] = action.output.zoneCardIds;
      onDone({ bottom, hand });
    },
  });

  // The time starts afresh with each prompt, and when a rejection or Answer again unlocks one.
  const { confirm, status } = decision;
  useEffect(() => {
    if (status !== "open") return undefined;
    // `force` keeps the player's work, and first moves the last cards to the hand until it has its `min`.
    const timer = setTimeout(() => confirm({ force: true }), seconds * 1000);
    return () => clearTimeout(timer);
  }, [confirm, status, seconds]);

  return (
    <PromptRoot decision={decision}>
      <h2 style={{ margin: 12, fontSize: "1rem" }}>Take two cards within {seconds} seconds</h2>
      <PromptPiles />
      <PromptActions>
        <PromptNotice />
      </PromptActions>
    </PromptRoot>
  );
}
