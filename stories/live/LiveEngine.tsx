import { type ComponentType, type ReactNode, useState } from "react";
import "./live.css";
import { LiveGame } from "./LiveGame.tsx";
import { LiveSeat, type SeatProps } from "./LiveSeat.tsx";
import { type Scenario, scenarios } from "./scenarios.ts";

interface LiveEngineProps extends Pick<SeatProps, "labels"> {
  Seat?: ComponentType<SeatProps> | undefined;
}

/** A choice of games. Choosing one, even the same one again, deals a new game. */
export function LiveEngine({ Seat = LiveSeat, labels }: LiveEngineProps): ReactNode {
  const [deal, setDeal] = useState<{ scenario: Scenario; count: number }>();
  const [uncorrected, setUncorrected] = useState(false);

  return (
    <main className="live">
      <h2>Play against Forge</h2>
      <p>
        The real rules engine runs in this page. An autopilot casts the spell, you answer its prompt, and the
        game goes on until your cards turn up.
      </p>
      <div className="live-scenarios">
        {scenarios.map((scenario) => (
          <button
            key={scenario.name}
            type="button"
            aria-current={scenario === deal?.scenario}
            onClick={() => setDeal({ scenario, count: (deal?.count ?? 0) + 1 })}
          >
            <strong>{scenario.name}</strong> <small>{scenario.summary}</small>
          </button>
        ))}
      </div>
      <label>
        <input
          type="checkbox"
          checked={uncorrected}
          onChange={(event) => setUncorrected(event.target.checked)}
        />{" "}
        Pass <code>engine="spec"</code>. Nothing is corrected then, so Ponder and Brainstorm come out
        reversed.
      </label>
      {deal && (
        <LiveGame
          key={deal.count}
          scenario={deal.scenario}
          labels={labels}
          uncorrected={uncorrected}
          Seat={Seat}
        />
      )}
    </main>
  );
}
