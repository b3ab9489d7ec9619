import { memo, useEffect, useRef, useState, type NamedExoticComponent, type ReactNode } from "react";
import { tokenize } from "../card/rules.ts";
import { RulesText } from "../card/RulesText.tsx";
import { drawSymbols } from "../card/Symbols.tsx";
import { watchSize } from "../input/listen.ts";
import { useLabels } from "../labels/context.ts";
import { titleOf } from "../labels/names.ts";
import { readWording } from "../protocol/face.ts";
import type { Question } from "../protocol/question.ts";
import { hasEngineDescription, shownDescription } from "../protocol/route.ts";
import type { Card } from "../protocol/types.ts";
import { useMoment, useView } from "./context.ts";

interface CaptionProps {
  question: Question;
  sourceCard: Card | undefined;
}

const Caption: NamedExoticComponent<CaptionProps> = memo(function Caption({
  question,
  sourceCard,
}): ReactNode {
  const labels = useLabels();
  const { title, text, targets } = question.heading;
  const description = shownDescription(question.heading);
  const source = sourceCard && readWording(sourceCard);
  const instruction = <RulesText text={description === text ? text : `${description}\n${text}`} />;
  // An engine's stock sentence says less than the source's text, so it is the one to be cut.
  const isStock = hasEngineDescription(question.heading);
  const named = targets.filter(({ id, oracle }) => id || oracle);
  return (
    <>
      <h2 className="mpk-heading">
        <bdi>{titleOf(question, labels)}</bdi>
      </h2>
      {!isStock && instruction}
      {named.length > 0 && (
        <div className="mpk-targets">
          <span aria-hidden>{labels.targets}</span>
          <ul aria-label={labels.targets}>
            {named.map(({ kind, id, oracle }, index) => (
              <li key={index + oracle} dir="auto">
                {oracle ? drawSymbols(tokenize(oracle)) : labels.target(kind, id)}
              </li>
            ))}
          </ul>
        </div>
      )}
      {source && (
        <div className="mpk-source" role="group" aria-label={labels.source}>
          <bdi className={source.name === title ? "mpk-spoken" : "mpk-source-name"}>
            {source.name || labels.unnamed}
          </bdi>
          <RulesText text={source.text.replaceAll("~", () => source.name)} />
        </div>
      )}
      {isStock && instruction}
    </>
  );
});

/** The title, the instruction and the source card, in two lines at most. A tap or focus shows what is cut. */
export function PromptHeader(): ReactNode {
  const { question } = useView();
  const { sourceCard, state } = useMoment();
  const header = useRef<HTMLDivElement>(null);
  const [isCut, setCut] = useState(false);
  useEffect(() => {
    const frame = header.current!;
    const text = frame.firstElementChild!;
    return watchSize([frame, text], () => setCut(text.clientHeight > frame.clientHeight + 2));
  }, []);

  return (
    // The first Tab belongs to the first card, so the header is a stop only once focus has been there.
    <div
      ref={header}
      className="mpk-header"
      tabIndex={isCut ? (state.current === undefined ? -1 : 0) : undefined}
    >
      <div className="mpk-caption">
        <Caption question={question} sourceCard={sourceCard} />
      </div>
    </div>
  );
}
