import { createRoot } from "react-dom/client";
// The test writes this file from the README's first example.
import { Seat } from "./Seat.tsx";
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

const socket = new WebSocket(`ws://${location.host}/echo`);
socket.onopen = () =>
  createRoot(document.querySelector("#root")!).render(<Seat prompt={prompt} socket={socket} />);
socket.onmessage = ({ data }) => {
  document.querySelector("output")!.value = data;
};
