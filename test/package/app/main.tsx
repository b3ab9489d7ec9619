import { useState, type ReactNode } from "react";
import { createRoot } from "react-dom/client";
import { Prompt } from "mtg-prompt-kit";
import { toForgeReply } from "mtg-prompt-kit/forge";
import "mtg-prompt-kit/styles.css";
import "./host.css";

const prompt = {
  promptId: 7,
  input: {
    type: "scry",
    zones: ["libraryTop", "libraryBottom"],
    cards: [
      { id: "a", name: "Opt", manaCost: "{U}", text: "Scry 1.\nDraw a card." },
      { id: "b", name: "Llanowar Elves", manaCost: "{G}", text: "{T}: Add {G}." },
      { id: "c", name: "Shock", manaCost: "{R}", text: "Shock deals 2 damage to any target." },
    ],
  },
};

function Host(): ReactNode {
  const [sent, setSent] = useState("");
  return (
    <>
      <Prompt prompt={prompt} onSubmit={(reply) => setSent(JSON.stringify(toForgeReply(prompt, reply)))} />
      <output aria-label="Sent">{sent}</output>
    </>
  );
}

createRoot(document.querySelector("#root")!).render(<Host />);
