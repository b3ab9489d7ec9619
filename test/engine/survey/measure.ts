import type { Prompt } from "@manabrew/protocol";
import { type GameState, hostGame } from "../../../stories/live/host.ts";
import type { Plan } from "../../../stories/live/plan.ts";

/** What Forge did with one answer to a reorder prompt. */
export interface Measurement {
  /** The prompt's `sourceCard.text`, or null where it had no source card. */
  text: string | null;
  /** `kept`: the first id was drawn first. `reversed`: it was drawn last. `not drawn`: the cards left the library. */
  direction: "kept" | "reversed" | "not drawn";
}

export interface MeasuredCard {
  name: string;
  /** One entry for each reorder prompt that the card caused. */
  prompts: Measurement[];
}

interface Answer {
  prompt: Prompt;
  orderedIds: string[];
  /** How many events came before it. */
  at: number;
}

function measurementOf({ prompt, orderedIds, at }: Answer, { events }: GameState): Measurement {
  const drawn = events
    .slice(at)
    .filter(({ kind, cardId }) => kind === "drawn" && orderedIds.includes(cardId))
    .map(({ cardId }) => cardId)
    .join();
  const text = prompt.sourceCard?.text ?? null;
  if (drawn === "") return { text, direction: "not drawn" };
  if (drawn === orderedIds.join()) return { text, direction: "kept" };
  if (drawn === orderedIds.toReversed().join()) return { text, direction: "reversed" };
  throw new Error(`Answered ${orderedIds.join()} and drew ${drawn}.`);
}

/** Plays a plan, sends each order uncorrected, and watches the draws. */
export async function measure(plan: Plan): Promise<Measurement[]> {
  const answers: Answer[] = [];
  const end = await new Promise<GameState>((resolve, reject) => {
    const game = hostGame(plan, (state) => {
      const { phase, prompt, events, failure } = state;
      if (phase === "failed") reject(new Error(failure));
      else if (phase === "finished") resolve(state);
      else if (prompt?.input.type === "scry") throw new Error("Forge sent a scry prompt.");
      else if (prompt?.input.type === "reorder") {
        // A rotation of three or more is neither the order given nor its reverse: an ignored answer shows.
        const ids = prompt.input.items.map(({ id }) => id);
        const orderedIds = [...ids.slice(1), ...ids.slice(0, 1)];
        answers.push({ prompt, orderedIds, at: events.length });
        game.respond(Number(prompt.promptId), {
          type: "reorder",
          output: { type: "reorderDecision", orderedIds },
        });
      }
    });
  });
  return answers.map((answer) => measurementOf(answer, end));
}
