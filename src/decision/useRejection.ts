import { useContext, useEffect, useState } from "react";
import { isForAnother, readRejection, type Rejection } from "../protocol/reply.ts";
import { DialogContext } from "./dialog.ts";

/**
 * The latest `error` that belongs to the prompt on screen: it came while this prompt was the latest, and names no
 * other. The object changes only when the error changes by value. Between prompts there is no `identity`.
 */
export function useRejection(
  error: unknown,
  promptId: string | undefined,
  identity: string | undefined,
): Rejection | undefined {
  const dialog = useContext(DialogContext);
  const [latest, setLatest] = useState({ promptId, identity });
  if (identity !== undefined && identity !== latest.identity) setLatest({ promptId, identity });
  const prompt = identity === undefined ? latest : { promptId, identity };
  useEffect(() => {
    if (identity !== undefined) dialog?.setLatest(identity);
  }, [dialog, identity]);

  const read = error ? readRejection(error) : undefined;
  const foreign = read !== undefined && isForAnother(read, prompt.promptId);
  const signature = JSON.stringify([read, foreign]);
  const arrived = { identity: prompt.identity, rejection: read };
  const [seen, setSeen] = useState(() => {
    // An error that is there when a dialog opens again came before this prompt did.
    const owner = (read?.promptId ? undefined : dialog?.earlier()) ?? prompt.identity;
    return { signature, own: foreign ? undefined : { ...arrived, identity: owner } };
  });
  if (seen.signature !== signature) setSeen({ signature, own: foreign ? seen.own : arrived });
  return seen.own?.identity === identity ? seen.own?.rejection : undefined;
}
