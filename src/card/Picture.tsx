import { useState, type ReactNode } from "react";

/** Holds a card-shaped space whether or not the picture comes. The text card beside it says the same in words. */
export function Picture({ address }: { address: string }): ReactNode {
  const [failed, setFailed] = useState<string>();
  return (
    <div className="mpk-picture">
      {failed !== address && (
        <img key={address} src={address} alt="" draggable={false} onError={() => setFailed(address)} />
      )}
    </div>
  );
}
