// What a player can see of the prompt at one moment. It runs in the page, so that a thousand looks take seconds.
import { MARKUP, saysMore } from "../support/markup.ts";

interface Edges {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Sight {
  /** How many cards or groups there are, and of them how many are wholly in view with their names. */
  cards: number;
  cardsInView: number;
  /** Whether any card has left the first bin. */
  isSpread: boolean;
  /** How many of those in view show all of their rules text or oracle. */
  textsInFull: number;
  /** The width of each picture that is wholly in view. */
  pictures: number[];
  smallestText: number;
  /** The shortest side of any control. */
  smallestTarget: number;
  /** Where Confirm and Undo are. */
  buttons: string;
  /** What is wrong whatever the prompt, in words. */
  faults: string[];
}

const all = (within: ParentNode, selector: string): HTMLElement[] => [
  ...within.querySelectorAll<HTMLElement>(selector),
];

function holds(outer: Edges, inner: Edges, slack = 1): boolean {
  return (
    inner.left >= outer.left - 1 &&
    inner.right <= outer.right + 1 &&
    inner.top >= outer.top - slack &&
    inner.bottom <= outer.bottom + slack
  );
}

function overlap(one: Edges, other: Edges): Edges {
  return {
    left: Math.max(one.left, other.left),
    top: Math.max(one.top, other.top),
    right: Math.min(one.right, other.right),
    bottom: Math.min(one.bottom, other.bottom),
  };
}

const isEmpty = ({ left, top, right, bottom }: Edges): boolean => right - left < 2 || bottom - top < 2;

function textsIn(element: Element): Text[] {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  return texts.filter(({ data }) => data.trim());
}

const range = document.createRange();

function linesOf(text: Text, from = 0, to = text.length): DOMRect[] {
  range.setStart(text, from);
  range.setEnd(text, to);
  return [...range.getClientRects()].filter(({ width }) => width > 0);
}

/** A font's box is taller than its letters, by up to this many pixels at each side. */
const LEADING = 3;

/** Remembers what it has worked out, so it is good for one moment only. */
class Eye {
  private readonly views = new Map<Element, Edges>();

  /** The part of the screen in which the content of `element` can show. */
  view(element: Element | null): Edges {
    if (!element || element === document.body) return new DOMRect(0, 0, innerWidth, innerHeight);
    let view = this.views.get(element);
    if (!view) {
      const { overflowY, clipPath, opacity, display, position } = getComputedStyle(element);
      view = this.view(position === "fixed" ? null : element.parentElement);
      if (clipPath === "inset(50%)" || opacity === "0" || display === "none") view = new DOMRect();
      else if (overflowY !== "visible") view = overlap(view, element.getBoundingClientRect());
      this.views.set(element, view);
    }
    return view;
  }

  seesBox(element: Element): boolean {
    const box = element.getBoundingClientRect();
    return !isEmpty(box) && holds(this.view(element.parentElement), box);
  }

  seesAny(element: Element): boolean {
    return !isEmpty(overlap(this.view(element), element.getBoundingClientRect()));
  }

  /** Whether every line of its text is in view, and inside `frame`. */
  reads(element: Element, frame = element): boolean {
    const box = frame.getBoundingClientRect();
    const texts = textsIn(element).filter((text) => !text.parentElement!.closest(MARKUP.spoken));
    return (
      this.seesAny(element) &&
      texts.every((text) =>
        linesOf(text).every((line) => holds(overlap(box, this.view(text.parentElement)), line, LEADING)),
      )
    );
  }
}

function isOnTop(element: Element): boolean {
  const { left, top, width, height } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(left + width / 2, top + height / 2));
}

/** Japanese may break anywhere, and a word in Latin letters only at a hyphen. */
function breaksAWord(element: Element): boolean {
  return textsIn(element).some((text) =>
    [...text.data.matchAll(/\p{Script=Latin}+/gu)].some(
      ({ index, 0: word }) =>
        text.data[index - 1] !== "\u00ad" &&
        new Set(linesOf(text, index, index + word.length).map(({ top }) => top)).size > 1,
    ),
  );
}

function wordingFaults(eye: Eye, whole: Element): string[] {
  const faults: string[] = [];
  for (const element of all(whole, MARKUP.wording)) {
    const isHeading =
      !element.closest(MARKUP.scroller) && !element.matches(`${MARKUP.end}, ${MARKUP.button}`);
    const scrolledAway = element.closest(MARKUP.scroller) && !eye.seesBox(element);
    if (!isHeading && (scrolledAway || isEmpty(eye.view(element)))) continue;
    const frame = element.closest(MARKUP.wordingBox) ?? element;
    const hasEllipsis = element.matches(MARKUP.end) && element.scrollWidth > element.clientWidth + 1;
    if (hasEllipsis || !eye.reads(element, element.matches("button") ? element : frame))
      faults.push(`"${element.textContent}" is cut, or spills`);
    else if (breaksAWord(element)) faults.push(`"${element.textContent}" breaks inside a word`);
  }
  return faults;
}

function scrollFaults(eye: Eye, root: Element): string[] {
  return all(root, "[data-zone]").flatMap((bin) => {
    const { bottom } = eye.view(bin.querySelector("ol"));
    const last = bin.querySelector("ol")!.lastElementChild;
    const goesOn = last !== null && last.getBoundingClientRect().bottom > bottom + 4;
    const saysSo = saysMore(bin);
    if (goesOn && !saysSo) return ["a pile goes on with no sign of it"];
    const scroller = bin.querySelector("ol")!.parentElement!;
    return saysSo && scroller.scrollHeight <= scroller.clientHeight
      ? ["a whole pile says that it goes on"]
      : [];
  });
}

function spills(eye: Eye, face: Element): boolean {
  const box = face.getBoundingClientRect();
  return all(face, [MARKUP.cost, MARKUP.typeLine, MARKUP.text].join()).some((part) => {
    const seen = overlap(eye.view(part), part.getBoundingClientRect());
    return !isEmpty(seen) && !holds(box, seen);
  });
}

export function sight(): Sight {
  const eye = new Eye();
  const root = document.querySelector("[data-prompt]")!;
  const whole = root.closest("dialog") ?? root;
  const rows = all(root, "[data-pile] > li");
  const inView = rows.filter((row) => {
    if (!eye.seesBox(row) || !isOnTop(row)) return false;
    const face = row.querySelector(MARKUP.face);
    const isPicture = face?.matches(MARKUP.pictureFace);
    return face && (isPicture || eye.reads(face.querySelector(MARKUP.name)!, face));
  });
  const confirm = root.querySelector('[data-control="confirm"]')!;
  const page = document.documentElement;
  const faults = [...wordingFaults(eye, whole), ...scrollFaults(eye, root)];
  if (!eye.seesBox(confirm) || !isOnTop(confirm)) faults.push("Confirm is out of view");
  if (inView.some((row) => spills(eye, row.querySelector(MARKUP.face)!)))
    faults.push("a card spills its text");
  if (page.scrollWidth > page.clientWidth || page.scrollHeight > page.clientHeight)
    faults.push("the page scrolls");

  const lettered = new Set(textsIn(whole).map(({ parentElement }) => parentElement!));
  return {
    cards: rows.length,
    cardsInView: inView.length,
    isSpread: all(root, "[data-pile]")[0]!.children.length < rows.length,
    textsInFull: inView.filter((row) => {
      const text = row.querySelector(MARKUP.text);
      return text && eye.reads(text);
    }).length,
    pictures: inView
      .flatMap((row) => all(row, "img"))
      .map((picture) => picture.getBoundingClientRect())
      .map(({ width, height }) => Math.round(Math.min(width, (height * 63) / 88))),
    smallestText: Math.min(
      ...[...lettered]
        .filter((element) => eye.seesAny(element))
        .map((element) => parseFloat(getComputedStyle(element).fontSize)),
    ),
    smallestTarget: Math.min(
      ...all(whole, "button, label")
        .filter((control) => eye.seesAny(control))
        .map((control) => control.getBoundingClientRect())
        .map(({ width, height }) => Math.round(Math.min(width, height))),
    ),
    buttons: all(root, '[data-control="confirm"], [data-control="undo"]')
      .map((button) => button.getBoundingClientRect())
      .map(({ x, y, width, height }) => [x, y, width, height].map(Math.round).join())
      .join(" "),
    faults,
  };
}
