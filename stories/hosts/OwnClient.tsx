import {
  PromptButton,
  PromptNotice,
  PromptPiles,
  PromptRoot,
  usePrompt,
  type ScryInput,
} from "mtg-prompt-kit";
import { useEffect, useEffectEvent, useState, type ComponentProps, type ReactNode } from "react";
import type { PromptArgs } from "../frame/meta.ts";
import { paint } from "../scenery/pictures.ts";
import "./own-client.css";

export interface OwnClientProps extends PromptArgs {
  /** The time that the player has. */
  seconds: number;
}

/** A header, buttons and a turn timer of the client's own, around the kit's piles. */
export function OwnClient({ seconds, layout, ...options }: OwnClientProps): ReactNode {
  const decision = usePrompt(options);
  const { presentation } = (options.prompt?.input ?? {}) as Partial<ScryInput>;
  return (
    <PromptRoot decision={decision} cardImage={paint} layout={layout} className="client">
      <div className="client-header">
        <h2>{presentation?.title}</h2>
        <Clock
          key={seconds}
          seconds={seconds}
          running={decision.status === "open" && !options.disabled}
          // Without `force`, a prompt that still asks where its cards go would send nothing.
          onTimeUp={() => decision.confirm({ force: true })}
        />
      </div>
      <PromptPiles />
      <div className="client-footer">
        <PromptNotice />
        <PromptButton action="undo" render={<ClientButton />} />
        <PromptButton action="confirm" render={<ClientButton primary />} />
      </div>
    </PromptRoot>
  );
}

/** It passes on the props that `PromptButton` gives it. */
function ClientButton({ primary, ...props }: ComponentProps<"button"> & { primary?: boolean }): ReactNode {
  return <button type="button" {...props} className="client-button" data-primary={primary} />;
}

interface ClockProps {
  seconds: number;
  running: boolean;
  onTimeUp: () => void;
}

function Clock({ seconds, running, onTimeUp }: ClockProps): ReactNode {
  const [left, setLeft] = useState(seconds);
  const timeUp = useEffectEvent(onTimeUp);
  const ticks = running && left > 0;
  useEffect(() => {
    if (!ticks) return undefined;
    const timer = setTimeout(() => {
      setLeft(left - 1);
      if (left <= 1) timeUp();
    }, 1000);
    return () => clearTimeout(timer);
  }, [ticks, left]);
  return (
    <>
      <progress aria-hidden max={seconds} value={left} />
      <span role="timer" aria-label="Time left">
        {Math.floor(left / 60)}:{String(left % 60).padStart(2, "0")}
      </span>
    </>
  );
}
