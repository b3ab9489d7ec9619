interface TraceEvent {
  name: string;
  ph: string;
  pid: number;
  tid: number;
  /** Microseconds: the start and length by the wall clock, and the length in thread time. */
  ts: number;
  dur?: number;
  tdur?: number;
  args?: { name?: string };
}

export const CATEGORIES = ["devtools.timeline", "disabled-by-default-devtools.timeline", "v8.execute"];

const KINDS: Record<string, RegExp> = {
  Script: /^(FunctionCall|EvaluateScript|RunMicrotasks|EventDispatch|TimerFire|Fire\w+|v8\.\w+)$/,
  GC: /^(MajorGC|MinorGC|CppGC\.|V8\.GC)/,
  Style: /^UpdateLayoutTree$/,
  Layout: /^Layout$/,
  "Pre-paint": /^PrePaint$/,
  Paint: /^Paint$/,
  Layerize: /^Layerize$/,
  "Hit test": /^HitTest$/,
  Commit: /^Commit$/,
  Intersections: /^IntersectionObserverController/,
};
const OTHER = "Other";

export const KIND_NAMES = [...Object.keys(KINDS), OTHER];

/** The page's main-thread CPU in ms by kind of work. A layout that a script forces counts as layout only. */
export function sumTrace(json: string): Map<string, number> {
  const { traceEvents } = JSON.parse(json) as { traceEvents: TraceEvent[] };
  const threadOf = ({ pid, tid }: TraceEvent): string => `${pid} ${tid}`;
  const mains = new Set(traceEvents.filter(({ args }) => args?.name === "CrRendererMain").map(threadOf));
  // The browser's own pages are renderers too, but run no script meanwhile.
  const calls = traceEvents.filter((event) => event.name === "FunctionCall" && mains.has(threadOf(event)));
  const thread = threadOf(calls.at(-1)!);
  const events = traceEvents
    .filter((event) => event.ph === "X" && threadOf(event) === thread)
    .sort((a, b) => a.ts - b.ts || (b.dur ?? 0) - (a.dur ?? 0));

  const totals = new Map<string, number>();
  const add = (kind: string, ms: number): unknown => totals.set(kind, (totals.get(kind) ?? 0) + ms);
  const open: { end: number; kind: string }[] = [];
  for (const { name, ts, dur = 0, tdur = 0 } of events) {
    while (open.length > 0 && open.at(-1)!.end <= ts) open.pop();
    const parent = open.at(-1);
    const kind = Object.keys(KINDS).find((key) => KINDS[key]!.test(name)) ?? parent?.kind ?? OTHER;
    add(kind, tdur / 1000);
    if (parent) add(parent.kind, -tdur / 1000);
    open.push({ end: ts + dur, kind });
  }
  return totals;
}
