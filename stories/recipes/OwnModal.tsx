import { PromptNotice, PromptPiles, PromptRoot, usePrompt } from "mtg-prompt-kit";
import type { ReactNode } from "react";
import "./own-modal.css";

/** The client's own type. The kit needs only an id and a name, and hands the rest back to `renderRow`. */
interface HandCard {
  id: string;
  name: string;
  kind: string;
  manaValue: number;
}

interface Props {
  cards: HandCard[];
  onDone: (ids: { hand: string[]; discarded: string[] }) => void;
}

function openAsModal(dialog: HTMLDialogElement | null): void {
  dialog?.showModal();
}

function drawRow(card: HandCard): ReactNode {
  return (
    <div className="own-row">
      <strong>{card.name}</strong>
      <small>{`${card.kind}, mana value ${card.manaValue}`}</small>
    </div>
  );
}

export function OwnModal({ cards, onDone }: Props): ReactNode {
  const decision = usePrompt({
    prompt: { input: { type: "scry", cards, zones: ["hand", "graveyard"] } },
    bins: { hand: { ordered: false }, graveyard: { label: "Discard", min: 2, max: 2, ordered: false } },
    onSubmit({ action }) {
      const [hand = [], discarded = []] = action.output.zoneCardIds;
      onDone({ hand, discarded });
    },
  });
  return (
    <dialog ref={openAsModal} className="own-modal" closedby="none" aria-labelledby="own-modal-title">
      <h2 id="own-modal-title">Discard two cards</h2>
      <PromptRoot decision={decision} renderRow={drawRow}>
        <PromptPiles />
        <PromptNotice />
      </PromptRoot>
      <footer>
        {/* The test driver finds this button by its `data-control`. */}
        <button
          type="button"
          data-control="confirm"
          disabled={!decision.canConfirm}
          onClick={decision.confirm}
        >
          Discard
        </button>
      </footer>
    </dialog>
  );
}
