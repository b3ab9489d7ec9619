// A host that writes a label inline makes a new function in each render. New labels would fit the bins again and draw
// every face again, so labels are compared by what they say: the new functions are asked what the old ones were asked.
import { useInsertionEffect, useMemo, useState } from "react";
import { useStable } from "../decision/hooks.ts";
import { withDefaults } from "../labels/context.ts";
import type { Labels } from "../labels/defaults.ts";

type LabelFunction = (...values: unknown[]) => string;

/** One call of a label, and the text that it gave. */
interface Call {
  name: keyof Labels;
  values: unknown[];
  text: string;
}

interface Recorder {
  /** The labels to draw with. Each of their functions calls the host's latest, and notes the call. */
  labels: Labels;
  /** Whether other labels have the same strings, and give the same text for every call so far. */
  saysTheSameAs: (others: Labels) => boolean;
  /** Passes all further calls on to these labels. */
  passCallsTo: (latest: Labels) => void;
}

function textOf(labels: Labels, name: keyof Labels, values: unknown[]): string {
  const label = labels[name] as string | LabelFunction;
  return typeof label === "string" ? label : label(...values);
}

function createRecorder(first: Labels): Recorder {
  let source = first;
  const calls = new Map<string, Call>();

  function record(name: keyof Labels, values: unknown[]): string {
    const text = textOf(source, name, values);
    calls.set(`${name} ${values.join()}`, { name, values, text });
    return text;
  }

  const entries = (Object.keys(first) as (keyof Labels)[]).map((name) => {
    if (typeof first[name] === "string") return [name, record(name, [])];
    return [name, (...values: unknown[]) => record(name, values)];
  });
  return {
    labels: Object.fromEntries(entries) as Labels,
    saysTheSameAs(others) {
      if (others === source) return true;
      return [...calls.values()].every(({ name, values, text }) => textOf(others, name, values) === text);
    },
    passCallsTo(latest) {
      source = latest;
    },
  };
}

/** The host's labels, with the defaults. It is one object for as long as they say the same to one prompt. */
export function useStableLabels(given: Partial<Labels> | undefined, identity: string | undefined): Labels {
  const stableGiven = useStable(given);
  const latest = useMemo(() => withDefaults(stableGiven), [stableGiven]);
  // Each prompt gets a new recorder, so that calls do not pile up over a game.
  const [kept, keep] = useState(() => ({ identity, recorder: createRecorder(latest) }));
  const canKeep = kept.identity === identity && kept.recorder.saysTheSameAs(latest);
  const recorder = canKeep ? kept.recorder : createRecorder(latest);
  if (!canKeep) keep({ identity, recorder });
  useInsertionEffect(() => recorder.passCallsTo(latest));
  // The defaults never change, so their calls need not be noted.
  return given ? recorder.labels : latest;
}
