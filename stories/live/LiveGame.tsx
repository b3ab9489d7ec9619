import { createOrderMemory } from "mtg-prompt-kit";
import { type ComponentType, type ReactNode, useEffect, useRef, useState } from "react";
import { type Game, type GameState, hostGame, LOADING } from "./host.ts";
import type { SeatProps } from "./LiveSeat.tsx";
import { Outcome } from "./Outcome.tsx";
import type { Scenario } from "./scenarios.ts";

interface LiveGameProps extends Pick<SeatProps, "uncorrected" | "labels"> {
  scenario: Scenario;
  Seat: ComponentType<SeatProps>;
}

function statusOf({ phase, prompt, cardsInLibrary }: GameState, hint: string | undefined): string {
  if (phase === "loading") return "Loading Forge and its cards (70 MB)…";
  if (phase === "finished") return `Finished. Cards left in the library: ${cardsInLibrary}.`;
  return prompt ? (hint ?? "Forge is waiting for your answer.") : "The autopilot is playing…";
}

/** One game on Forge, with what the engine is doing and what it has done. */
export function LiveGame({ scenario, uncorrected, labels, Seat }: LiveGameProps): ReactNode {
  const { plan, hint } = scenario;
  const [state, setState] = useState(LOADING);
  const [memory] = useState(() => createOrderMemory());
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
          {statusOf(state, hint)}
        </output>
      )}
      {prompt && (
        <Seat
          prompt={prompt}
          respond={(promptId, action) => game.current?.respond(promptId, action)}
          memory={memory}
          uncorrected={uncorrected}
          labels={labels}
        />
      )}
      <Outcome events={state.events} asked={state.asked} />
    </section>
  );
}
