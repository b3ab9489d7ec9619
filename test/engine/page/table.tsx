// Plays the plan named by `?plan=`. With `?port=`, the engine and the docs' client talk only through that local server.
import { Seat as SocketSeat } from "docs:client";
import { Prompt } from "mtg-prompt-kit";
import type { ReactNode } from "react";
import { createRoot } from "react-dom/client";
import { type GameState, hostGame } from "../../../stories/live/host.ts";
import { Outcome } from "../../../stories/live/Outcome.tsx";
import { PLAYER } from "../../../stories/live/table.ts";
import { plans } from "../plans.ts";

const query = new URLSearchParams(location.search);
const plan = plans[query.get("plan") as keyof typeof plans];
const port = Number(query.get("port"));
const root = createRoot(document.getElementById("root")!);

function draw({ phase, failure, cardsInLibrary, events, asked }: GameState, seat: ReactNode): void {
  root.render(
    <main>
      {failure && <p role="alert">{failure}</p>}
      <output aria-label="Engine">
        {phase === "finished" ? `Finished. Cards left in the library: ${cardsInLibrary}.` : phase}
      </output>
      {seat}
      <Outcome events={events} asked={asked} />
    </main>,
  );
}

function playDirectly(): void {
  const game = hostGame(plan, (state) =>
    draw(
      state,
      <Prompt
        prompt={state.prompt}
        onSubmit={({ promptId, action }) => game.respond(Number(promptId), action)}
      />,
    ),
  );
}

function playThroughServer(): void {
  const seat = <SocketSeat socket={new WebSocket(`ws://127.0.0.1:${port}/seat`)} seat={PLAYER} />;
  const socket = new WebSocket(`ws://127.0.0.1:${port}/engine`);
  socket.addEventListener("open", () => {
    const game = hostGame(plan, (state) => {
      const { prompt } = state;
      socket.send(
        JSON.stringify({ forPlayer: PLAYER, ...(prompt ? { kind: "prompt", prompt } : { kind: "state" }) }),
      );
      draw(state, seat);
    });
    socket.addEventListener("message", ({ data }: MessageEvent<string>) => {
      const { promptId, action } = JSON.parse(data);
      game.respond(promptId, action);
    });
  });
}

if (port) playThroughServer();
else playDirectly();
