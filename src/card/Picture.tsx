import { useState, type ReactNode } from "react";

/** A card's picture. It holds a card-shaped space whether or not the picture comes, and the text card shows until it does. */
export function Picture({ address }: { address: string }): ReactNode {
  const [outcome, setOutcome] = useState<{ address: string; isLoaded: boolean }>();
  // This is `undefined` while the picture at this address is still loading.
  const isLoaded = outcome?.address === address ? outcome.isLoaded : undefined;
  return (
    <div className="mpk-picture" data-loaded={isLoaded}>
      {isLoaded !== false && (
        <img
          key={address}
          src={address}
          alt=""
          draggable={false}
          onLoad={() => setOutcome({ address, isLoaded: true })}
          onError={() => setOutcome({ address, isLoaded: false })}
        />
      )}
    </div>
  );
}
