// One drag, from its start to its drop. It keeps the board's `drag` up to date, which the bins and the ghost draw.
import { dequal } from "dequal";
import type { Board, DragPreview } from "../board/board.ts";
import { listIn, scrollerIn } from "../board/cells.ts";
import { openLook, placeOf, playAndFocus } from "../board/commands.ts";
import { faceElement, isRightToLeft, rowElement, windowOf } from "../board/dom.ts";
import { listen, listenAround, stopAll, watchSize } from "../board/listeners.ts";
import { allowTheSame } from "../model/rules.ts";
import { aim } from "./aim.ts";
import { isCoveredAt, watchCover, type CoverWatch } from "./coverWatch.ts";
import { playFor, type Dragged, type Target } from "./dragged.ts";
import { createGhostCarrier, type GhostCarrier } from "./ghost.ts";
import { previewOf } from "./preview.ts";
import { createAutoScroll, type AutoScroll } from "./scroll.ts";
import type { CardSensor } from "./sensor.ts";
import { takeSurvey, type Survey } from "./survey.ts";

/** The elements that a drag works with. */
interface Elements {
  /** The prompt's root. */
  root: HTMLElement;
  /** The bins, by pile. */
  bins: HTMLElement[];
  /** The face that was grabbed. */
  face: HTMLElement;
}

export class Dragging {
  private readonly ghost: GhostCarrier;
  private readonly autoScroll: AutoScroll;
  private readonly cover: CoverWatch;
  private readonly stopWatching: () => void;
  /** The latest measurements. */
  private survey: Survey;
  /** The place under the pointer. There is none outside the prompt. */
  private target: Target | undefined;

  constructor(
    private readonly board: Board,
    private readonly sensor: CardSensor,
    private readonly dragged: Dragged,
    private readonly elements: Elements,
  ) {
    const { root, bins, face } = elements;
    this.autoScroll = createAutoScroll(root, bins.map(listIn), sensor.start.y);
    this.ghost = createGhostCarrier(face, sensor);
    this.cover = watchCover(
      root,
      () => sensor.pointer,
      () => this.followPointer(),
    );
    this.survey = this.measure();
    this.target = this.findTarget();
    this.stopWatching = stopAll(this.watchBoard(), this.watchLayout(), this.watchWheel());

    sensor.onPointerMove = () => this.followPointer();
    // The host may answer "pickUp" with a move, or disable the prompt. Either must be able to cancel the drag.
    sensor.onLifted = () => this.tellHost("pickUp");
    this.autoScroll.steer(this.target?.pile, sensor.pointer.y);
    this.show();
  }

  /** For dnd-kit's `onDragEnd`: drops at the point of release. */
  drop(): void {
    const { board, sensor, dragged } = this;
    if (!sensor.hasTravelled) {
      // A finger that only rested on the card wanted to read it.
      this.cancel();
      openLook(board, dragged.key);
      return;
    }
    this.survey = this.measure();
    const target = aim(this.survey, dragged, sensor.pointer);
    if (target && !isCoveredAt(this.elements.root, sensor.pointer)) this.dropOn(target);
    else this.cancel();
  }

  /** For dnd-kit's `onDragCancel`. */
  cancel(): void {
    this.end();
    this.tellHost("cancel");
  }

  private dropOn(target: Target): void {
    const { board, dragged } = this;
    const bin = this.elements.bins[target.pile] as HTMLElement;
    const scroller = scrollerIn(bin);
    const gapTopInView = this.preview(target).gap.top - scroller.scrollTop;
    const play = playFor(dragged, target);
    this.end();
    // A drop that the rules forbid is played too: the model moves nothing, and notes why for the player.
    playAndFocus(board, play, play.key, { scroll: false });

    if (board.get().table.piles === dragged.piles) {
      this.tellHost("cancel");
    } else if (this.survey.bins[target.pile]?.scrolls) {
      // If the row came from above the view, the list has closed up there. This brings the row back to where its gap was.
      const rowTopInView = (rowElement(bin, play.key)?.offsetTop ?? 0) - scroller.scrollTop;
      this.autoScroll.scrollPromptBy(target.pile, Math.round(rowTopInView - gapTopInView));
    }
  }

  private end(): void {
    this.stopWatching();
    this.autoScroll.stop();
    this.cover.stop();
    this.board.set({ drag: undefined });
  }

  private tellHost(type: "pickUp" | "cancel"): void {
    this.board.store.emit(type, this.dragged.member ?? this.dragged.key);
  }

  private measure(): Survey {
    return takeSurvey(this.board.get(), this.dragged, this.elements.root, this.elements.bins);
  }

  private findTarget(): Target | undefined {
    this.cover.testSoon();
    if (this.cover.isCovered()) return undefined;
    return aim(this.survey, this.dragged, this.sensor.pointer);
  }

  private preview(target: Target | undefined): DragPreview {
    return previewOf(this.board.get(), this.survey, this.dragged, target);
  }

  private isTargetShown(): boolean {
    return dequal(this.board.get().drag?.to, this.target);
  }

  /** Writes the drag to the board. */
  private show(): void {
    const { key, member, from } = this.dragged;
    const drag = {
      key,
      member,
      from: from.pile,
      to: this.target,
      preview: this.preview(this.target),
      carry: this.ghost.attach,
      cancel: this.sensor.cancel,
    };
    this.board.set({ drag, focusedKey: key, lookedKey: undefined });
  }

  /** Runs for every move and scroll, and renders only if the target has changed. */
  private followPointer(): void {
    const { pointer } = this.sensor;
    this.target = this.findTarget();
    this.autoScroll.steer(this.target?.pile, pointer.y);
    this.ghost.follow();
    if (!this.isTargetShown()) this.show();
  }

  private followResize(): void {
    this.survey = this.measure();
    this.target = this.findTarget();
    this.show();
  }

  /** A drag relies on the row's place and on the rules, so it ends if the host changes either, or freezes the prompt. */
  private watchBoard(): () => void {
    const { rules } = this.board.get().question;
    return this.board.subscribe(() => {
      const { isReadOnly, table, question } = this.board.get();
      const hasNewRules =
        question.rules !== rules && !allowTheSame(question.rules, rules, question.items.length);
      if (isReadOnly || hasNewRules || table.piles !== this.dragged.piles) this.sensor.cancel();
    });
  }

  /** Measures again after anything that may have moved the bins or their rows. */
  private watchLayout(): () => void {
    const { root, bins } = this.elements;
    let isFirstCall = true;
    return stopAll(
      listenAround(root, {
        scroll: () => {
          this.survey = this.measure();
          this.followPointer();
        },
        // A host's sheet may have slid, with the prompt in it.
        transitionend: ({ target }) => {
          if ((target as Node).contains(root)) this.followResize();
        },
      }),
      // Rows change height as they scroll into view. A ResizeObserver's first call tells of no change.
      watchSize([root, ...bins.map(listIn)], () => {
        if (!isFirstCall) this.followResize();
        isFirstCall = false;
      }),
      listen(windowOf(root), { resize: () => this.followResize() }),
    );
  }

  /** The kit's cover lies over the page in a drag, so the browser would not scroll the pile under the wheel. */
  private watchWheel(): () => void {
    return listen(this.elements.root, {
      wheel: (event) => {
        event.preventDefault();
        this.autoScroll.scrollBy((this.target ?? this.dragged.from).pile, event.deltaY);
      },
    });
  }
}

/** Starts to drag what the sensor has grabbed. There is no drag if that has gone, or if the prompt is read-only. */
export function startDrag(board: Board, sensor: CardSensor): Dragging | undefined {
  // A held card is put down, and picking ends.
  board.store.endHoldAndPicking();
  const { bins } = sensor;
  const { key, member } = sensor.grab;
  const { table, isReadOnly } = board.get();
  const root = board.root.element;
  const from = placeOf(board, key);
  if (!from || !root || isReadOnly) return undefined;
  const row = rowElement(bins[from.pile], key);
  if (!row) return undefined;

  const size = { width: row.offsetWidth, height: row.offsetHeight };
  const dragged = { key, member, from, piles: table.piles, size, isMirrored: isRightToLeft(row) };
  const dragging = new Dragging(board, sensor, dragged, { root, bins, face: faceElement(row) ?? row });
  board.store.stop();
  return dragging;
}
