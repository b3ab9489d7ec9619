import { Prompt } from "mtg-prompt-kit";
import { useId, useMemo, useState, type ReactNode } from "react";
import { Exchange } from "../frame/Exchange.tsx";
import { readPrompt } from "./readPrompt.ts";

export function Playground({ example }: { example: object }): ReactNode {
  const id = useId();
  const [text, setText] = useState(() => JSON.stringify(example, null, 2));
  const { prompt, cause } = useMemo(() => readPrompt(text), [text]);
  return (
    <div className="exchange">
      <div className="panel" dir="ltr">
        <label htmlFor={id}>Paste a prompt, a message that holds one, or a bare input</label>
        <textarea
          id={id}
          rows={7}
          spellCheck={false}
          value={text}
          aria-invalid={cause !== undefined}
          onChange={({ target }) => setText(target.value)}
        />
        {cause && <p role="alert">{cause}</p>}
      </div>
      {prompt && <Exchange key={text}>{(emit) => <Prompt prompt={prompt} onSubmit={emit} />}</Exchange>}
    </div>
  );
}
