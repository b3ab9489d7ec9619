import type { ForgeEngine } from "@manabrew/forge-wasm";
import type { GameViewDto, Prompt, PromptOutput } from "@manabrew/protocol";
import { createAutopilot } from "./autopilot.ts";
import { eventsBetween, type GameEvent } from "./events.ts";
import { loadForge } from "./load.ts";
import { decksFor, type Plan } from "./plan.ts";
import { librarySize } from "./table.ts";

export interface GameState {
  phase: "loading" | "playing" | "finished" | "failed";
  /** The prompt that the player is to answer. */
  prompt: Prompt | null;
  /** What has happened since the player was first asked. */
  events: readonly GameEvent[];
  /** The ids of the cards that the player was asked about, the sources of triggers included. */
  asked: readonly string[];
  cardsInLibrary?: number;
  failure?: string;
}

export interface Game {
  respond: (promptId: number, action: PromptOutput) => void;
  stop: () => void;
}

export const LOADING: GameState = { phase: "loading", prompt: null, events: [], asked: [] };

/** No plan needs this many. A game that gets here has a step that cannot be played. */
const LAST_TURN = 60;

const LOAD_LIMIT_MS = 180_000;

function messageOf(reason: unknown): string {
  return String(reason instanceof Object && "message" in reason ? reason.message : reason);
}

/** The cards of a prompt that is the player's to answer. For one of the autopilot's there are none. */
function cardsAskedAbout({ input }: Prompt, { playerChoosesCards }: Plan): string[] | undefined {
  if (input.type === "scry" || input.type === "mulliganPutBack") return input.cards.map(({ id }) => id);
  if (input.type === "chooseCards" && playerChoosesCards) return input.cards.map(({ id }) => id);
  if (input.type === "reorder") return input.items.map(({ card }) => card.id);
  return undefined;
}

/**
 * Plays a plan on Forge, leaving the prompts that the kit can draw to the caller. The game finishes once every
 * card in those prompts has turned up in an event, or the library is empty.
 */
export function hostGame(plan: Plan, onChange: (state: GameState) => void): Game {
  const autopilot = createAutopilot(plan);
  const awaited = new Set<string>();
  let state = LOADING;
  let view: GameViewDto | undefined;
  let engine: ForgeEngine | undefined;
  let stopped = false;

  function update(change: Partial<GameState>): void {
    if (stopped) return;
    state = { ...state, ...change };
    onChange(state);
  }

  function stop(): void {
    stopped = true;
    clearTimeout(deadline);
    engine?.dispose();
  }

  function fail(reason: unknown): void {
    update({ phase: "failed", prompt: null, failure: messageOf(reason) });
    stop();
  }

  function onState({ gameView }: { gameView: GameViewDto }): void {
    const events = view && state.asked.length > 0 ? eventsBetween(view, gameView) : [];
    for (const { cardId } of events) awaited.delete(cardId);
    view = gameView;
    update({ phase: "playing", events: [...state.events, ...events], cardsInLibrary: librarySize(view) });
  }

  function hasPlayedOut(now: GameViewDto): boolean {
    const nothingToCome = awaited.size === 0 || librarySize(now) === 0;
    return autopilot.hasPlayedAll() && now.stack.length === 0 && nothingToCome;
  }

  function onPrompt(prompt: Prompt): void {
    const cards = cardsAskedAbout(prompt, plan);
    if (cards) {
      for (const id of cards) awaited.add(id);
      update({ prompt, asked: [...state.asked, ...cards] });
    } else if (!view || view.turn > LAST_TURN) {
      fail("The game did not follow its plan.");
    } else if (prompt.input.type === "chooseAction" && hasPlayedOut(view)) {
      update({ phase: "finished" });
      stop();
    } else {
      engine?.respond(Number(prompt.promptId), autopilot.answer(prompt.input, view));
    }
  }

  function onEvent(event: string, payload: unknown): void {
    if (event === "game:forced_end") fail(payload);
  }

  async function start(): Promise<void> {
    const { ForgeEngine, wasmUrl } = await loadForge();
    if (stopped) return;
    // The engine hands what `onPrompt` throws to `onError`.
    engine = new ForgeEngine({ wasmUrl, onState, onPrompt, onEvent, onError: fail });
    await engine.startGame(decksFor(plan));
  }

  function failToLoad(reason: unknown): void {
    fail(`Forge could not be loaded. Reload the page to try again. (${messageOf(reason)})`);
  }

  // A download that stalls reports nothing.
  const deadline = setTimeout(() => failToLoad("It took more than three minutes."), LOAD_LIMIT_MS);
  start().then(() => clearTimeout(deadline), failToLoad);

  return {
    respond(promptId, action) {
      engine?.respond(promptId, action);
      update({ prompt: null });
    },
    stop,
  };
}
