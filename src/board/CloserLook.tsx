import { useRef, useState, type ReactNode } from "react";
import { usePictures } from "../card/art.ts";
import { CardFace } from "../card/CardFace.tsx";
import { useLabels } from "../labels/context.ts";
import type { Card } from "../protocol/types.ts";
import { Button } from "./Button.tsx";
import { listen, useEvent, useLayoutEffect } from "./effects.ts";
import { showModal } from "./modal.ts";
import { useOwnKeys } from "./useOwnKeys.ts";

/** One card, large. */
export function CloserLook({
  card,
  name,
  onClose,
}: {
  card: Card;
  name: string;
  onClose: () => void;
}): ReactNode {
  const labels = useLabels();
  const dialog = useRef<HTMLDialogElement>(null);
  const [side, setSide] = useState(0);
  const twoSided = usePictures(card).length > 1;
  const close = useEvent(onClose);

  useLayoutEffect(() => {
    const element = dialog.current!;
    const hide = showModal(element);
    element.querySelector<HTMLElement>('[data-control="close"]')!.focus({ preventScroll: true });
    const stop = listen(element, {
      close: () => element.open || close(),
      // A click on the backdrop has the dialog itself for its target.
      click: ({ target, detail }) => target === element && detail < 2 && close(),
    });
    return () => {
      stop();
      hide();
    };
  }, [close]);

  useOwnKeys(dialog, ({ key }) => {
    if (key === "Escape") onClose();
    return key === "Escape";
  });

  return (
    <dialog ref={dialog} className="mpk-look" aria-label={name}>
      <div>
        <CardFace card={card} side={side} />
        <div className="mpk-footer">
          {twoSided && (
            <Button control="turn" onClick={() => setSide(1 - side)}>
              {labels.turnOver}
            </Button>
          )}
          <Button control="close" onPress={onClose}>
            {labels.close}
          </Button>
        </div>
      </div>
    </dialog>
  );
}
