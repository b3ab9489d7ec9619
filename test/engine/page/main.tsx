import type { ForgeEngine } from "@manabrew/forge-wasm";
import { type ComponentType, StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { LiveEngine } from "../../../stories/live/LiveEngine.tsx";
import type { SeatProps } from "../../../stories/live/LiveSeat.tsx";
import { ForgeSeat } from "./ForgeSeat.tsx";
import { Seat } from "./Seat.tsx";

/** Chosen by `?seat=`, in place of the story's own. */
const RELEASED: Record<string, ComponentType<SeatProps>> = {
  ForgeSeat: ({ prompt, respond }) => <ForgeSeat prompt={prompt} engine={{ respond } as ForgeEngine} />,
  Seat({ prompt, respond }) {
    function send(message: string): void {
      const { promptId, action } = JSON.parse(message);
      respond(promptId, action);
    }
    return <Seat prompt={prompt} socket={{ send } as WebSocket} />;
  },
};

createRoot(document.getElementById("root")!).render(
  <StrictMode>
    <LiveEngine Seat={RELEASED[new URLSearchParams(location.search).get("seat") ?? ""]} />
  </StrictMode>,
);
