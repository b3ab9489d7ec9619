import { Prompt, type Labels } from "mtg-prompt-kit";
import { useId, useMemo, useState, type ReactNode } from "react";
import { Exchange } from "../frame/Exchange.tsx";
import { readPrompt } from "./readPrompt.ts";
import { explainUnnamedCard } from "./unnamedCard.ts";

interface PlaygroundProps {
  example: object;
  labels?: Partial<Labels> | undefined;
}

export function Playground({ example, labels }: PlaygroundProps): ReactNode {
  const id = useId();
  const [text, setText] = useState(() => JSON.stringify(example, null, 2));
  const { prompt, cause } = useMemo(() => readPrompt(text), [text]);
  const remark = prompt ? explainUnnamedCard(prompt) : cause;
  return (
    <div className="exchange">
      <div className="panel" dir="ltr" lang="en">
        <label htmlFor={id}>Paste a prompt, a message that holds one, or a bare input</label>
        <textarea
          id={id}
          rows={7}
          spellCheck={false}
          value={text}
          aria-invalid={cause !== undefined}
          onChange={({ target }) => setText(target.value)}
        />
        {remark && <p role="alert">{remark}</p>}
      </div>
      {prompt && (
        <Exchange key={text}>{(emit) => <Prompt prompt={prompt} labels={labels} onSubmit={emit} />}</Exchange>
      )}
    </div>
  );
}
