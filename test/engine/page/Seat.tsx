// From the README of version 0.1.0. Hosts have copied it, so it must work unchanged.
import { Prompt, type WirePrompt } from "mtg-prompt-kit";
import "mtg-prompt-kit/styles.css";

export function Seat({ prompt, socket }: { prompt: WirePrompt | null; socket: WebSocket }) {
  return (
    <Prompt
      prompt={prompt} // as the engine sent it
      onSubmit={(reply) => socket.send(JSON.stringify(reply))}
    />
  );
}
