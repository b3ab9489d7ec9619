import {
  useMemo,
  useRef,
  useState,
  type FocusEvent,
  type MouseEvent,
  type ReactNode,
  type RefObject,
} from "react";
import { useLabels } from "../labels/context.ts";
import { locate } from "../model/piles.ts";
import type { Play, Table } from "../model/table.ts";
import type { Question } from "../protocol/question.ts";
import type { Card } from "../protocol/types.ts";
import { announce } from "./announce.ts";
import { CloserLook } from "./CloserLook.tsx";
import { readHit } from "./controls.ts";
import { DragLayer } from "./drag/DragLayer.tsx";
import { useDrag } from "./drag/useDrag.ts";
import { Footer } from "./Footer.tsx";
import { listsOf, slotAt } from "./geometry.ts";
import type { Hand } from "./hand.ts";
import { pressKey } from "./keys.ts";
import { nameAll, NamesContext } from "./names.ts";
import { Pile } from "./Pile.tsx";
import { tap } from "./taps.ts";
import { holdsFocus, useFocus } from "./useFocus.ts";
import { useHighlight } from "./useHighlight.ts";
import { useOwnKeys } from "./useOwnKeys.ts";

interface BoardProps {
  question: Question;
  table: Table;
  frozen: boolean;
  header: ReactNode;
  notice: ReactNode;
  focusInsideRef: RefObject<boolean>;
  autoFocus: boolean | undefined;
  onPlay: (play: Play) => void;
  onConfirm: () => void;
  onHighlight: ((card: Card | null) => void) | undefined;
}

const ignore = (): void => {};

/** The piles on screen. Every event is heard here, once, and turned into a play. */
export function Board(props: BoardProps): ReactNode {
  const { question, table, frozen, focusInsideRef, onPlay } = props;
  const labels = useLabels();
  const names = useMemo(() => nameAll(question, labels), [question, labels]);
  const board = useRef<HTMLDivElement>(null);
  const lastClick = useRef("");
  const [looked, setLooked] = useState<number>();
  const { current, setCurrent, followed, follow } = useFocus(board, focusInsideRef, props.autoFocus);
  const highlight = useHighlight(question.items, props.onHighlight);

  const hand: Hand = {
    table,
    frozen,
    follow,
    play: (play) => frozen || onPlay(play),
    confirm: props.onConfirm,
  };
  const { handlers, dragging } = useDrag(board, hand);
  useOwnKeys(board, (event) => {
    // In a drag our keys do nothing, and are still not the host's.
    if (dragging())
      return (
        event.key === "Enter" || pressKey({ ...hand, play: ignore, follow: ignore, confirm: ignore }, event)
      );
    return looked === undefined && pressKey(hand, event);
  });

  function click({ target, detail, clientY }: MouseEvent): void {
    const hit = readHit(target);
    // The second click of a double click may fall on a card, or a prompt, that was not there for the first.
    const aimed = JSON.stringify(hit);
    if (detail > 1 && (aimed !== lastClick.current || hit.control === "confirm")) return;
    lastClick.current = aimed;
    if (hit.control === "look") setLooked(hit.key);
    else if (!frozen && !hit.off)
      tap(hand, hit, detail > 0, (pile) => slotAt(listsOf(board.current!)[pile]!, clientY));
  }

  function focus({ target }: FocusEvent): void {
    const { key } = readHit(target);
    focusInsideRef.current = true;
    if (key !== undefined) setCurrent(key);
    highlight("focus", key);
  }

  function blur({ currentTarget, relatedTarget }: FocusEvent): void {
    // When the window loses focus, the element keeps it.
    if (currentTarget.contains(relatedTarget) || holdsFocus(currentTarget)) return;
    focusInsideRef.current = false;
    highlight("focus", undefined);
    if (table.held) hand.play({ type: "putDown" });
  }

  const held = table.held && locate(table.piles, table.held.key)?.row;
  const turn = table.last?.turn ?? 0;
  const moved = followed?.flash && followed.key === table.last?.key ? followed.key : undefined;
  return (
    <NamesContext.Provider value={names}>
      <div
        ref={board}
        className="mpk-board"
        role="presentation"
        tabIndex={-1}
        data-holding={held && ""}
        data-frozen={frozen ? "" : undefined}
        onClick={click}
        onFocus={focus}
        onBlur={blur}
        onPointerOver={({ target }) => highlight("pointer", readHit(target).key)}
        onPointerLeave={() => highlight("pointer", undefined)}
      >
        {props.header}
        <DragLayer handlers={handlers} frozen={frozen}>
          <div className="mpk-bins">
            {table.piles.map((rows, pile) => (
              <Pile
                key={pile}
                pile={pile}
                rows={rows}
                current={current}
                followed={followed?.scroll ? followed : undefined}
                held={held?.[0]}
                heldName={held && names.row(held)}
                moved={moved}
                flash={turn % 2}
                frozen={frozen}
              />
            ))}
          </div>
        </DragLayer>
        <Footer table={table} frozen={frozen} notice={props.notice} />
        <div className="mpk-spoken" role="status" aria-live="polite">
          {/* A new node, so that the same words are spoken again. */}
          <span key={turn}>{announce(table, names)}</span>
        </div>
        {looked !== undefined && (
          <CloserLook
            card={question.items[looked]!.card}
            name={names.row([looked])}
            onClose={() => {
              setLooked(undefined);
              follow({ key: looked, control: "look", scroll: false, flash: false });
            }}
          />
        )}
      </div>
    </NamesContext.Provider>
  );
}
