import type { ReactNode } from "react";
import type { GameEvent } from "./events.ts";

interface OutcomeProps {
  events: readonly GameEvent[];
  /** The ids of the cards that were in a prompt. */
  asked: readonly string[];
}

const LISTS = [
  { kind: "kept", title: "Opening hand" },
  { kind: "drawn", title: "Drawn" },
  { kind: "milled", title: "Milled" },
  { kind: "entered", title: "Put onto the battlefield" },
  { kind: "resolved", title: "Resolved" },
] as const;

/** What the engine did after the player's answer, earliest first. */
export function Outcome({ events, asked }: OutcomeProps): ReactNode {
  // The spell that asked resolves too, and says nothing about the order.
  const shown = events.filter(({ kind, cardId }) => kind !== "resolved" || asked.includes(cardId));

  return (
    <div className="live-outcome">
      {LISTS.map(({ kind, title }) => {
        const rows = shown.filter((event) => event.kind === kind);
        if (rows.length === 0) return null;
        return (
          <div key={kind}>
            <h3>{title}</h3>
            <ol aria-label={title}>
              {rows.map(({ cardId, name, turn }, index) => (
                <li key={index}>
                  <span className="live-card">{name}</span>
                  {kind === "drawn" && asked.includes(cardId) && <mark>placed by you</mark>}
                  <small>turn {turn}</small>
                </li>
              ))}
            </ol>
          </div>
        );
      })}
    </div>
  );
}
