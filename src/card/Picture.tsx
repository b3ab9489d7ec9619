import { useState, type ReactNode } from "react";

/** Holds a card-shaped space whether or not the picture comes. Until it does, the text card shows through. */
export function Picture({ address }: { address: string }): ReactNode {
  const [outcome, setOutcome] = useState<{ address: string; loaded: boolean }>();
  const loaded = outcome?.address === address ? outcome.loaded : undefined;
  return (
    <div className="mpk-picture" data-loaded={loaded}>
      {loaded !== false && (
        <img
          key={address}
          src={address}
          alt=""
          draggable={false}
          onLoad={() => setOutcome({ address, loaded: true })}
          onError={() => setOutcome({ address, loaded: false })}
        />
      )}
    </div>
  );
}
