import { Fragment, useEffect, useRef, useState, type ReactNode } from "react";
import { HostButton } from "./HostButton.tsx";
import "./frame.css";

interface ExchangeProps {
  /** What to try. Text in backticks is shown as code. */
  caption?: string | undefined;
  onAskAgain?: () => void;
  children: (emit: (answer: unknown) => void) => ReactNode;
}

/** One line, with spaces to wrap at. */
const print = (answer: unknown): string => JSON.stringify(answer, null, 1).replace(/\n */g, " ");

/** Stands in for the engine: shows the JSON that a prompt emitted, and asks again. */
export function Exchange({ caption, onAskAgain, children }: ExchangeProps): ReactNode {
  const [round, setRound] = useState(0);
  const [emitted, setEmitted] = useState<string>();
  const output = useRef<HTMLOutputElement>(null);
  useEffect(() => {
    if (emitted) output.current?.scrollIntoView({ block: "nearest" });
  }, [emitted]);

  function askAgain(): void {
    setEmitted(undefined);
    setRound(round + 1);
    onAskAgain?.();
  }

  return (
    <div className="exchange">
      <div className="stage" key={round}>
        {children((answer) => setEmitted(print(answer)))}
      </div>
      {caption && (
        <p className="panel caption" dir="ltr">
          {caption
            .split("`")
            .map((run, index) =>
              index % 2 ? <code key={index}>{run}</code> : <Fragment key={index}>{run}</Fragment>,
            )}
        </p>
      )}
      <div className="panel" dir="ltr">
        <div className="wire">
          <output ref={output} aria-label="Emitted JSON" data-empty={emitted ? undefined : ""}>
            {emitted ?? "Nothing emitted yet"}
          </output>
          <HostButton onPress={askAgain}>Ask again</HostButton>
        </div>
      </div>
    </div>
  );
}
