import {
  memo,
  useEffect,
  useRef,
  useState,
  type NamedExoticComponent,
  type ReactNode,
  type RefObject,
} from "react";
import { useBoard, useBoardState } from "../board/board.ts";
import { listenAround, watchSize } from "../board/listeners.ts";
import type { PromptStrings } from "../board/strings.ts";
import { tokenize } from "../card/rules.ts";
import { drawRules, drawSymbols } from "../card/RulesText.tsx";
import { titleOf } from "../labels/names.ts";
import { readNameAndText } from "../protocol/face.ts";
import type { Question } from "../protocol/question.ts";
import { isStockSentence } from "../protocol/route.ts";
import { Button } from "./Button.tsx";

/** Text can overflow its box by this much with nothing cut, since tall glyphs stick out and sizes are rounded. */
const HARMLESS_OVERFLOW_PX = { height: 4, width: 1 };

/** The card that caused the prompt, in words. */
export function Source({ strings: { labels, sourceCard } }: { strings: PromptStrings }): ReactNode {
  if (!sourceCard) return null;
  const { name, text } = readNameAndText(sourceCard);
  // In rules text, "~" stands for the card's name. The function keeps a "$" in that name from being read as a pattern.
  const rules = text.replaceAll("~", () => name);
  return (
    <div className="mpk-source" role="group" aria-label={labels.source}>
      <bdi className="mpk-source-name">{name || labels.unnamed}</bdi>
      {drawRules(rules)}
    </div>
  );
}

/** What the engine says to do. If it says nothing, or only its stock sentence, this is the kit's hint on how to act. */
function instructionOf(
  { heading, subject, items }: Question,
  { labels }: PromptStrings,
  isSpectator: boolean,
): string {
  const sentences = [...new Set([heading.description, heading.text])].filter(
    (text) => text && !isStockSentence(text),
  );
  if (sentences.length > 0) return sentences.join("\n");

  const hasChoice = subject === "scry" ? items.length > 0 : items.length > 1;
  if (isSpectator || !hasChoice) return "";
  return labels[`${subject}Hint`];
}

function drawTargets({ heading }: Question, { labels }: PromptStrings): ReactNode {
  const targets = heading.targets.filter(({ id, oracle }) => id || oracle);
  if (targets.length === 0) return null;
  return (
    <div className="mpk-targets">
      <span aria-hidden>{labels.targets}</span>
      <ul aria-label={labels.targets}>
        {targets.map(({ kind, id, oracle }, index) => (
          <li key={index + oracle} dir="auto">
            {oracle ? drawSymbols(tokenize(oracle)) : labels.target(kind, id)}
          </li>
        ))}
      </ul>
    </div>
  );
}

function isTextCut(box: Element): boolean {
  return (
    box.scrollHeight > box.clientHeight + HARMLESS_OVERFLOW_PX.height ||
    box.scrollWidth > box.clientWidth + HARMLESS_OVERFLOW_PX.width
  );
}

/** Whether the title or the instruction is too long for the header. */
function useIsCut(
  header: RefObject<HTMLElement | null>,
  question: Question,
  strings: PromptStrings,
): boolean {
  const [isCut, setCut] = useState(false);
  // Other text can be cut in a box of the same size, so a new `question` or new `strings` start the watch afresh.
  useEffect(() => {
    const boxes = [...(header.current?.querySelectorAll(".mpk-heading, .mpk-instruction") ?? [])];
    return watchSize(boxes, () => setCut(boxes.some(isTextCut)));
  }, [header, question, strings]);
  return isCut;
}

function useCloseAboutOnPressOutside(ref: RefObject<HTMLElement | null>, isAboutOpen: boolean): void {
  const board = useBoard();
  useEffect(() => {
    const header = ref.current;
    if (!isAboutOpen || !header) return undefined;
    return listenAround(header, {
      pointerdown(event) {
        if (!event.composedPath().includes(header)) board.set({ isAboutOpen: false });
      },
    });
  }, [board, ref, isAboutOpen]);
}

/**
 * Opens "about": a panel under the header with the source card's text, and whatever the header has cut. A screen reader
 * can read all of that while the panel is closed.
 */
function AboutButton({ label, isOpen }: { label: string; isOpen: boolean }): ReactNode {
  const board = useBoard();
  // The first Tab should go to the first card, so this button is a tab stop only once a card has had focus.
  const isTabStop = useBoardState(({ focusedKey }) => focusedKey !== undefined);
  return (
    <Button
      control="source"
      aria-expanded={isOpen}
      tabIndex={isTabStop ? 0 : -1}
      onPress={() => board.set({ isAboutOpen: !isOpen })}
      onBlur={() => board.set({ isAboutOpen: false })}
    >
      <span className="mpk-word">{label}</span>
    </Button>
  );
}

function Header(): ReactNode {
  const question = useBoardState((state) => state.question);
  const strings = useBoardState((state) => state.strings);
  const isSpectator = useBoardState((state) => state.isSpectator);
  const asksDestination = useBoardState((state) => state.asksDestination);
  const isAboutOpen = useBoardState((state) => Boolean(state.isAboutOpen));
  const ref = useRef<HTMLDivElement>(null);
  const isCut = useIsCut(ref, question, strings);
  useCloseAboutOnPressOutside(ref, isAboutOpen);

  // While the player is asked where the cards go, `DestinationQuestion` shows the source.
  const showsSource = strings.sourceCard !== undefined && !asksDestination;
  const title = titleOf(question, strings.labels);
  const instruction = (
    <>
      {drawRules(instructionOf(question, strings, isSpectator))}
      {drawTargets(question, strings)}
    </>
  );
  return (
    <div ref={ref} className="mpk-header" data-part="header">
      <h2 className="mpk-heading">
        <bdi>{title}</bdi>
      </h2>
      <div className="mpk-instruction">{instruction}</div>
      {(showsSource || isCut) && (
        <>
          <AboutButton
            label={showsSource ? strings.labels.source : strings.labels.readAll}
            isOpen={isAboutOpen}
          />
          <div className={isAboutOpen ? "mpk-about" : "mpk-spoken"}>
            {isAboutOpen && isCut && (
              <div aria-hidden>
                <b>{title}</b>
                {instruction}
              </div>
            )}
            {showsSource && <Source strings={strings} />}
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
