import { PromptButton, PromptNotice, PromptPiles, PromptRoot, usePrompt, type Card } from "mtg-prompt-kit";
import { useEffect, useState, type ComponentProps, type ReactNode } from "react";
import type { PromptArgs } from "../frame/meta.ts";
import { Battlefield } from "../scenery/Battlefield.tsx";
import { nameOf, titleOf } from "../scenery/cards.ts";
import { paint } from "../scenery/pictures.ts";
import "./own-client.css";

const SOUND = { pickUp: "lift", move: "slide", cancel: "drop", undo: "tock", reset: "riff", confirm: "gong" };

/** It is 176 px wide and has a glow. The kit scales it to each place. */
const ownCard = (card: Card): ReactNode => <img className="own-card" src={paint(card)} alt={nameOf(card)} />;
const OwnButton = (props: ComponentProps<"button">): ReactNode => <button {...props} className="own" />;
const showOnTop = (preview: HTMLDialogElement | null): void => preview?.showModal();

export function OwnClient({ seconds, layout, ...options }: PromptArgs & { seconds: number }): ReactNode {
  const [looked, setLooked] = useState<Card>();
  const [sounds, setSounds] = useState<string[]>([]);
  const [left, setLeft] = useState(seconds);
  const play = (sound: string): void => setSounds((played) => [...played.slice(-2), sound]);
  const decision = usePrompt({ ...options, onEvent: ({ type }) => play(SOUND[type]) });
  const { confirm } = decision;
  const ticks = decision.status === "open" && !options.disabled && left > 0;
  useEffect(() => {
    if (!ticks) return undefined;
    const tick = setTimeout(() => {
      setLeft(left - 1);
      // Without `force`, a prompt that still asks where its cards go would send nothing.
      if (left <= 1) confirm({ force: true });
    }, 1000);
    return () => clearTimeout(tick);
  }, [ticks, left, confirm]);
  return (
    <div className="client">
      <Battlefield />
      <PromptRoot decision={decision} layout={layout} renderCard={ownCard} onLook={setLooked}>
        <header>
          <h2>{titleOf(options.prompt)}</h2>
          <small aria-label="Sounds" role="log" aria-live="off">
            {sounds.join(" · ")}
          </small>
          <span role="timer">{left}</span>
        </header>
        <PromptPiles />
        <footer>
          <PromptNotice />
          <PromptButton action="undo" render={<OwnButton />} />
          <PromptButton action="confirm" render={<OwnButton />} />
        </footer>
      </PromptRoot>
      {looked && (
        <dialog ref={showOnTop} onClose={() => setLooked(undefined)} aria-label="Preview">
          <form method="dialog">
            <button aria-label={`Close ${nameOf(looked)}`}>{ownCard(looked)}</button>
          </form>
        </dialog>
      )}
    </div>
  );
}
