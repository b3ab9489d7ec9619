import {
  createContext,
  createElement,
  Fragment,
  memo,
  useContext,
  useId,
  useMemo,
  type CSSProperties,
  type MouseEvent,
  type ReactNode,
} from "react";
import "mtg-prompt-kit/styles.css";
import { CardFace } from "../../../../src/card/CardFace.tsx";
import type { Shape } from "../../../../src/card/TextCard.tsx";
import { defaultLabels as labels } from "../../../../src/labels/defaults.ts";
import { nameItems } from "../../../../src/labels/names.ts";
import { rulesSize } from "../../../../src/layout/text.ts";
import { Button } from "../../../../src/parts/Button.tsx";
import { countCopies, readItems } from "../../../../src/protocol/items.ts";
import type { Question } from "../../../../src/protocol/question.ts";
import { entriesOf } from "../../prompts.ts";
import type { Markup } from "../geometry.ts";
import { usePeer, type BinProps, type RowProps, type Skin } from "../peer.tsx";

const REM = 16;

/** By id: which of the items of its name each one is. */
const CopiesContext = createContext(new Map<string, number>());

function draw(markup: Markup): ReactNode {
  if (typeof markup === "string") return markup;
  const [tag, props, ...children] = markup;
  return createElement(tag, props, ...children.map(draw));
}

const Drawn = memo(function Drawn({ markup }: { markup: Markup[] }): ReactNode {
  return createElement(Fragment, null, ...markup.map(draw));
});

/** The buttons that have a place of their own in this bin, and then those that are for keys. */
function Buttons({ pile, index, name }: Omit<RowProps, "entry"> & { name: string }): ReactNode {
  const { scene, geometry, move } = usePeer();
  const { bins } = geometry!;
  const { "data-sends": sends, "data-steps": steps } = bins[pile]!.props;
  const placed: ReactNode[] = [];
  const others: ReactNode[] = [];

  if (bins.length > 1) {
    const to = 1 - pile;
    const word = to === 0 ? labels.libraryTopShort : labels.libraryBottomShort;
    const send = (
      <Button
        key="send"
        control="send"
        data-towards={to ? "next" : "previous"}
        label={labels.moveTo(name, String(bins[to]!.list["aria-label"]))}
        onPress={() => move({ pile, index }, { pile: to, index: Infinity })}
      >
        {sends === "icons" ? undefined : word}
      </Button>
    );
    if (sends === "none") others.push(send);
    else
      placed.push(
        <span key="sends" className="mpk-sends">
          {send}
        </span>,
      );
  }

  for (const [control, label, to, placedFrom] of [
    ["first", labels.moveFirst, 0, 4],
    ["up", labels.moveUp, index - 1, 1],
    ["down", labels.moveDown, index + 1, 1],
    ["last", labels.moveLast, scene.size - 1, 4],
  ] as const) {
    (Number(steps) >= placedFrom ? placed : others).push(
      <Button
        key={control}
        control={control}
        label={label(name)}
        off={to === index || to < 0 || to === scene.size}
        onPress={() => move({ pile, index }, { pile, index: to })}
      />,
    );
  }
  return (
    <>
      {placed.length > 0 && <div className="mpk-buttons">{placed}</div>}
      {others.length > 0 && <div className="mpk-more">{others}</div>}
    </>
  );
}

/** It does not know its place, so a new rank does not draw it again. */
const Face = memo(function Face({
  read: { item, wording },
  pile,
  textId,
}: {
  read: ReturnType<typeof readEntry>;
  pile: number;
  textId: string;
}): ReactNode {
  const { geometry, cardImage } = usePeer();
  const { props, face } = geometry!.bins[pile]!;
  const shape = (props["data-form"] === "fan" ? "card" : props["data-form"]) as Shape;
  return (
    <CardFace
      item={item}
      zone=""
      card={wording.card}
      shape={shape}
      labels={labels}
      cue={wording.cue}
      badge={wording.cue && wording.mark}
      art={shape === "card" || shape === "list" ? { cardImage } : undefined}
      width={face?.width}
      textId={textId}
      textSize={shape === "card" && face ? rulesSize(face, REM, item.rules) : undefined}
    />
  );
});

function readEntry(entry: RowProps["entry"], copy: number) {
  const item = { ...readItems([{ ...entry, oracle: entry.oracle ?? "" }], false)[0]!, copy };
  const names = nameItems({ items: [item] } as unknown as Question, undefined, labels);
  return { item, wording: names.item(0), name: names.row([0]) };
}

const Content = memo(function Content({ entry, pile, index }: RowProps): ReactNode {
  const { geometry, cardImage } = usePeer();
  const copy = useContext(CopiesContext).get(entry.id)!;
  const textId = useId();
  // A row reads its own item, so that a windowed list pays only for those that it draws.
  const read = useMemo(() => readEntry(entry, copy), [entry, copy]);
  const { name, wording } = read;
  const rank = labels.rank(index + 1, index + 1);
  const isWorthALook =
    geometry!.bins[pile]!.props["data-form"] !== "list" || (wording.cue && wording.text) || cardImage;
  return (
    <>
      <button
        type="button"
        className="mpk-rank"
        data-control="grip"
        aria-label={labels.ranked(rank, labels.pickUp(name))}
        aria-describedby={textId}
      >
        {rank}
      </button>
      <Face read={read} pile={pile} textId={textId} />
      <Buttons pile={pile} index={index} name={name} />
      {isWorthALook && <Button control="look" label={labels.look(name)} />}
    </>
  );
});

const Frame: Skin["Frame"] = function Frame({ onConfirm, children }) {
  const { prompt, geometry } = usePeer();
  const { root, header, piles, footer } = geometry!;
  const copies = useMemo(() => {
    const entries = entriesOf(prompt);
    const counts = countCopies(entries.map(({ card }) => card.identity?.name ?? ""));
    return new Map(entries.map(({ id }, index) => [id, counts[index]!]));
  }, [prompt]);
  const onClick = ({ target }: MouseEvent): void => {
    if ((target as Element).matches('[data-control="confirm"]')) onConfirm();
  };
  return (
    <div {...root} role="presentation" onClick={onClick}>
      <Drawn markup={header} />
      <div {...piles}>
        <CopiesContext value={copies}>{children}</CopiesContext>
      </div>
      <Drawn markup={footer} />
    </div>
  );
};

function Bin({ pile, empty, scroller, style, ...list }: BinProps): ReactNode {
  const bin = usePeer().geometry!.bins[pile]!;
  return (
    <div {...bin.props} data-empty={empty ? "" : undefined}>
      <Drawn markup={bin.head} />
      <div className="mpk-scroller" {...scroller}>
        <ol {...bin.list} style={{ ...bin.list.style, ...style }} {...list} />
        <Drawn markup={bin.ends} />
        {empty && <p className="mpk-empty">{labels.empty}</p>}
      </div>
      <Drawn markup={bin.moveAll} />
    </div>
  );
}

/** A row takes its form from its bin. Outside of one, this stands in for it. */
const Lifted: Skin["Lifted"] = function Lifted({ pile, children }) {
  const { props } = usePeer().geometry!.bins[pile]!;
  const variables = Object.entries(props.style ?? {}).filter(([name]) => name.startsWith("--"));
  const style: CSSProperties = { ...Object.fromEntries(variables), display: "grid", background: "none" };
  return (
    <div {...props} style={style}>
      {children}
    </div>
  );
};

/** The kit's card, rank, buttons and stylesheet, in the kit's frame and in the layout that the kit chose. */
const face: Skin = {
  Frame,
  Bin,
  Content,
  Lifted,
  rowClass: "mpk-row",
  runsAcross: ({ geometry }) => "data-across" in geometry!.bins[0]!.props,
};

export default face;
