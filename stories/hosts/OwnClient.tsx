import { PromptButton, PromptNotice, PromptPiles, PromptRoot, usePrompt, type Card } from "mtg-prompt-kit";
import { useEffect, useState, type ComponentProps, type MouseEvent, type ReactNode } from "react";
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
  const [secondsLeft, setSecondsLeft] = useState(seconds);
  const play = (sound: string): void => setSounds((played) => [...played.slice(-2), sound]);
  const decision = usePrompt({ ...options, onEvent: ({ type }) => play(SOUND[type]) });
  const { confirm } = decision;

  const isTicking = decision.status === "open" && !options.disabled;
  // Time ran out, and the prompt is open again, as after Answer again. So the player gets the full time again.
  if (isTicking && secondsLeft === 0) setSecondsLeft(seconds);
  useEffect(() => {
    if (!isTicking) return undefined;
    const tick = setTimeout(() => {
      if (secondsLeft <= 1) {
        setLooked(undefined);
        // Without `force`, a prompt that still asks where its cards go would send nothing.
        confirm({ force: true });
      }
      setSecondsLeft(secondsLeft - 1);
    }, 1000);
    return () => clearTimeout(tick);
  }, [isTicking, secondsLeft, confirm]);

  return (
    <div className="client">
      <Battlefield />
      <PromptRoot decision={decision} layout={layout} renderCard={ownCard} onLook={setLooked}>
        <header>
          <h2>{titleOf(options.prompt)}</h2>
          <small aria-label="Sounds" role="log" aria-live="off">
            {sounds.join(" · ")}
          </small>
          <span role="timer">{secondsLeft}</span>
        </header>
        <PromptPiles />
        <footer>
          <PromptNotice />
          <PromptButton action="undo" render={<OwnButton />} />
          <PromptButton action="confirm" render={<OwnButton />} />
        </footer>
      </PromptRoot>
      {looked && <Preview card={looked} onClose={() => setLooked(undefined)} />}
    </div>
  );
}

/** The first click of a double click opens the preview. The second lands on it, and must not close it. */
function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail > 1) event.preventDefault();
}

function Preview({ card, onClose }: { card: Card; onClose: () => void }): ReactNode {
  return (
    <dialog ref={showOnTop} onClose={onClose} aria-label="Preview">
      <form method="dialog">
        <button aria-label={`Close ${nameOf(card)}`} onClick={ignoreSecondClick}>
          {ownCard(card)}
        </button>
      </form>
    </dialog>
  );
}
