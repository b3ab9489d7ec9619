import { Prompt } from "mtg-prompt-kit";
import { useEffect, useState, type ReactNode } from "react";
import type { PromptArgs } from "../frame/meta.ts";
import { paint } from "../scenery/pictures.ts";

/** Has no addresses for three seconds, as a host that must look them up. */
export function SlowPictures(props: PromptArgs): ReactNode {
  const [arrived, setArrived] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setArrived(true), 3000);
    return () => clearTimeout(timer);
  }, []);
  return <Prompt {...props} cardImage={(card, face) => (arrived ? paint(card, face) : undefined)} />;
}
