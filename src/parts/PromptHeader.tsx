import { memo, useEffect, useRef, useState, type NamedExoticComponent, type ReactNode } from "react";
import { useBoard, useBoardState } from "../board/board.ts";
import { listenAround, watchSize } from "../board/dom.ts";
import type { PromptStrings } from "../board/strings.ts";
import { tokenize } from "../card/rules.ts";
import { drawRules, drawSymbols } from "../card/RulesText.tsx";
import { titleOf } from "../labels/names.ts";
import { readNameAndText } from "../protocol/face.ts";
import type { Question } from "../protocol/question.ts";
import { isStockSentence } from "../protocol/route.ts";
import { Button } from "./Button.tsx";

/** The card that caused the prompt, in words. */
export function Source({ strings: { labels, sourceCard } }: { strings: PromptStrings }): ReactNode {
  if (!sourceCard) return null;
  const { name, text } = readNameAndText(sourceCard);
  return (
    <div className="mpk-source" role="group" aria-label={labels.source}>
      <bdi className="mpk-source-name">{name || labels.unnamed}</bdi>
      {drawRules(text.replaceAll("~", () => name))}
    </div>
  );
}

/** What the engine says to do. Where that is only its stock sentence, or nothing, it is how to act. */
function instructionOf(
  { heading, subject, items }: Question,
  { labels }: PromptStrings,
  isSpectator: boolean,
): string {
  const said = [...new Set([heading.description, heading.text])].filter(
    (text) => text && !isStockSentence(text),
  );
  const hasChoice = items.length > (subject === "scry" ? 0 : 1);
  return said.length > 0 || isSpectator || !hasChoice ? said.join("\n") : labels[`${subject}Hint`];
}

function drawTargets({ heading }: Question, { labels }: PromptStrings): ReactNode {
  const named = heading.targets.filter(({ id, oracle }) => id || oracle);
  return (
    named.length > 0 && (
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
    )
  );
}

/** It is for the eye alone: a screen reader gets all that it opens in any case. */
function AboutButton({ label, isOpen }: { label: string; isOpen: boolean }): ReactNode {
  const board = useBoard();
  // The first Tab belongs to the first card, so this is a stop only once focus has been there.
  const isStop = useBoardState(({ current }) => current !== undefined);
  return (
    <Button
      control="source"
      aria-expanded={isOpen}
      tabIndex={isStop ? 0 : -1}
      onPress={() => board.set({ isAboutOpen: !isOpen })}
      onBlur={() => board.set({ isAboutOpen: false })}
    >
      <span className="mpk-word">{label}</span>
    </Button>
  );
}

function Header(): ReactNode {
  const board = useBoard();
  const question = useBoardState((state) => state.question);
  const strings = useBoardState((state) => state.strings);
  const isSpectator = useBoardState((state) => state.isSpectator);
  // While the player is asked where the cards go, the source stands with that question.
  const hasSource =
    useBoardState(({ asksDestination }) => !asksDestination) && strings.sourceCard !== undefined;
  const ref = useRef<HTMLDivElement>(null);
  const [isCut, setCut] = useState(false);
  const isOpen = useBoardState(({ isAboutOpen }) => Boolean(isAboutOpen));

  useEffect(() => {
    const lines = [...(ref.current?.querySelectorAll(".mpk-heading, .mpk-instruction") ?? [])];
    const overflows = (box: Element): boolean =>
      box.scrollHeight > box.clientHeight + 4 || box.scrollWidth > box.clientWidth + 1;
    return watchSize(lines, () => setCut(lines.some(overflows)));
  }, [question, strings]);
  useEffect(() => {
    const header = ref.current;
    if (!isOpen || !header) return undefined;
    return listenAround(header, {
      pointerdown: (down) => down.composedPath().includes(header) || board.set({ isAboutOpen: false }),
    });
  }, [board, isOpen]);

  const title = titleOf(question, strings.labels);
  const instruction = drawRules(instructionOf(question, strings, isSpectator));
  return (
    <div ref={ref} className="mpk-header" data-part="header">
      <h2 className="mpk-heading">
        <bdi>{title}</bdi>
      </h2>
      <div className="mpk-instruction">
        {instruction}
        {drawTargets(question, strings)}
      </div>
      {(hasSource || isCut) && (
        <>
          <AboutButton label={hasSource ? strings.labels.source : strings.labels.readAll} isOpen={isOpen} />
          <div className={isOpen ? "mpk-about" : "mpk-spoken"}>
            {isOpen && isCut && (
              <div aria-hidden>
                <b>{title}</b>
                {instruction}
                {drawTargets(question, strings)}
              </div>
            )}
            {hasSource && <Source strings={strings} />}
          </div>
        </>
      )}
    </div>
  );
}

/** The title, and under it one instruction. The source card's text, and whatever is cut, is one press away. */
export const PromptHeader: NamedExoticComponent = memo(function PromptHeader(): ReactNode {
  return <Header key={useBoard().id} />;
});
