import { Fragment, useEffect, useRef, useState, type ReactNode } from "react";
import { HostButton } from "./HostButton.tsx";
import { isReverseOfScreen } from "./reversal.ts";
import "./frame.css";

interface ExchangeProps {
  /** What to try. Text in backticks is shown as code. */
  caption?: string | undefined;
  /** Whether to bring an answer into view. On a docs page, a timer's answer would move the text being read. */
  scrolls?: boolean;
  onAskAgain?: () => void;
  children: (emit: (answer: unknown) => void) => ReactNode;
}

/** One line, with spaces to wrap at. */
const print = (answer: unknown): string => JSON.stringify(answer, null, 1).replace(/\n */g, " ");

/** Stands in for the engine: shows the JSON that a prompt emitted, and asks again. */
export function Exchange({ caption, scrolls = true, onAskAgain, children }: ExchangeProps): ReactNode {
  const [round, setRound] = useState(0);
  const [emitted, setEmitted] = useState<{ json: string; reversed: boolean }>();
  const [stage, setStage] = useState<HTMLElement | null>(null);
  const output = useRef<HTMLOutputElement>(null);
  useEffect(() => {
    if (emitted && scrolls) output.current?.scrollIntoView({ block: "nearest" });
  }, [emitted, scrolls]);

  function askAgain(): void {
    setEmitted(undefined);
    setRound(round + 1);
    onAskAgain?.();
  }

  return (
    <div className="exchange">
      <div ref={setStage} className="stage" key={round}>
        {children((answer) =>
          setEmitted({ json: print(answer), reversed: isReverseOfScreen(answer, stage) }),
        )}
      </div>
      {caption && (
        <p className="panel caption" dir="ltr" lang="en">
          {caption
            .split("`")
            .map((run, index) =>
              index % 2 ? <code key={index}>{run}</code> : <Fragment key={index}>{run}</Fragment>,
            )}
        </p>
      )}
      <div className="panel" dir="ltr" lang="en">
        <div className="wire">
          <output ref={output} aria-label="Emitted JSON" data-empty={emitted ? undefined : ""}>
            {emitted?.json ?? "Nothing emitted yet"}
          </output>
          <HostButton onPress={askAgain}>Ask again</HostButton>
        </div>
        {emitted?.reversed && (
          <p className="aside" role="note">
            <code>orderedIds</code> is the reverse of the screen. Forge puts these cards on the library one at
            a time, so the last id ends up on top. The kit corrects for that, and the card shown first is
            drawn first.
          </p>
        )}
      </div>
    </div>
  );
}
