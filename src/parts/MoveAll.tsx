import { memo, type NamedExoticComponent, type ReactNode } from "react";
import { useBoard, useBoardState } from "../board/board.ts";
import { moveAllStyle } from "./binText.ts";
import { Button } from "./Button.tsx";

interface MoveAllProps {
  /** The index of the pile that it moves the cards to. */
  pile: number;
  /** How many items that pile has. */
  count: number;
}

/** The button that brings every card into one bin. */
export const MoveAll: NamedExoticComponent<MoveAllProps> = memo(function MoveAll({ pile, count }): ReactNode {
  const board = useBoard();
  const { labels, pileNames } = useBoardState((state) => state.strings);
  const form = useBoardState((state) => moveAllStyle(state, pile));
  const hasAllItems = useBoardState((state) => count === state.question.items.length);
  const isReadOnly = useBoardState((state) => state.isReadOnly);
  const pileName = pileNames[pile];
  if (!form || !pileName) return null;

  const fullText = labels.moveAllTo(pileName.name);
  const text = { fullName: fullText, shortName: labels.moveAllTo(pileName.short), icon: undefined }[form];
  // A player who uses voice control says the words on the button, so its name must contain them (WCAG 2.5.3).
  const label = text === undefined || fullText.includes(text) ? fullText : text;
  return (
    <Button
      control="moveAll"
      label={label}
      off={isReadOnly || hasAllItems}
      tabIndex={hasAllItems ? -1 : 0}
      onPress={() => board.store.play({ type: "moveAll", pile })}
    >
      {text}
    </Button>
  );
});
