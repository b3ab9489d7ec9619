import { Prompt } from "mtg-prompt-kit";
import { toForgeReply } from "mtg-prompt-kit/forge";
import "mtg-prompt-kit/styles.css";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { type Game, type GameState, hostGame, LOADING } from "./host.ts";
import { Outcome } from "./Outcome.tsx";
import type { Plan } from "./plan.ts";

interface LiveGameProps {
  plan: Plan;
  /** Off, replies skip `toForgeReply`, which shows the engine's fault. */
  corrected: boolean;
}

function statusOf({ phase, prompt, cardsInLibrary }: GameState): string {
  if (phase === "loading") return "Loading Forge and its cards (70 MB)…";
  if (phase === "finished") return `Finished. Cards left in the library: ${cardsInLibrary}.`;
  return prompt ? "Forge is waiting for your answer." : "The autopilot is playing…";
}

/** One game on Forge. This is all that a host needs: a prompt in, `toForgeReply`, `respond`. */
export function LiveGame({ plan, corrected }: LiveGameProps): ReactNode {
  const [state, setState] = useState(LOADING);
  const game = useRef<Game>(null);
  const section = useRef<HTMLElement>(null);
  const { prompt } = state;

  useEffect(() => {
    game.current = hostGame(plan, setState);
    return game.current.stop;
  }, [plan]);

  // In Storybook's frame, the choice of games leaves too little room below it for the cards.
  useEffect(() => {
    if (prompt) section.current?.scrollIntoView({ block: "start" });
  }, [prompt]);

  return (
    <section ref={section} className="live-game" aria-label="Game">
      {state.phase === "failed" ? (
        <p className="live-status" data-phase="failed" role="alert">
          The game stopped: {state.failure}
        </p>
      ) : (
        <output className="live-status" data-phase={prompt ? "asking" : state.phase} aria-label="Engine">
          {statusOf(state)}
        </output>
      )}
      {prompt && (
        <Prompt
          prompt={prompt}
          onSubmit={(reply) => {
            const { promptId, action } = corrected ? toForgeReply(prompt, reply) : reply;
            game.current?.respond(Number(promptId), action);
          }}
        />
      )}
      <Outcome events={state.events} asked={state.asked} />
    </section>
  );
}
