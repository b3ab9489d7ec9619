import { memo, useEffect, useRef, type NamedExoticComponent, type ReactNode } from "react";
import { watchSize } from "../board/effects.ts";
import { tokenize } from "../card/rules.ts";
import { RulesText } from "../card/RulesText.tsx";
import { drawSymbols } from "../card/Symbols.tsx";
import { TextCard } from "../card/TextCard.tsx";
import { useLabels } from "../labels/context.ts";
import type { Question } from "../protocol/question.ts";
import type { Card } from "../protocol/types.ts";

interface HeaderProps {
  question: Question;
  sourceCard: Card | null | undefined;
  titleId: string;
}

export const Header: NamedExoticComponent<HeaderProps> = memo(function Header(props): ReactNode {
  const { question, sourceCard, titleId } = props;
  const { title, description, text, targets } = question.heading;
  const labels = useLabels();
  const header = useRef<HTMLDivElement>(null);

  // A long header scrolls, and must then be reachable by keyboard.
  useEffect(() => {
    const element = header.current!;
    return watchSize(element, () => {
      if (element.scrollHeight > element.clientHeight) element.tabIndex = 0;
      else element.removeAttribute("tabindex");
    });
  }, []);

  const named = targets.filter(({ id, oracle }) => id || oracle);
  return (
    <div className="mpk-header" ref={header}>
      <div className="mpk-heading">
        <h2 id={titleId}>
          <bdi>{title || (question.subject === "scry" ? labels.scryTitle : labels.reorderTitle)}</bdi>
        </h2>
        <RulesText text={description === text ? text : `${description}\n${text}`} />
        {named.length > 0 && (
          <div className="mpk-targets">
            <span aria-hidden>{labels.targets}</span>
            <ul aria-label={labels.targets}>
              {named.map(({ kind, id, oracle }, index) => (
                <li key={index} dir="auto">
                  {oracle ? drawSymbols(tokenize(oracle)) : labels.target(kind, id)}
                </li>
              ))}
            </ul>
          </div>
        )}
      </div>
      {sourceCard && typeof sourceCard === "object" && (
        <div className="mpk-source" role="group" aria-label={labels.source}>
          <TextCard card={sourceCard} />
        </div>
      )}
    </div>
  );
});
