import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { LiveEngine } from "../../../stories/live/LiveEngine.tsx";

createRoot(document.getElementById("root")!).render(
  <StrictMode>
    <LiveEngine />
  </StrictMode>,
);
