import { createContext, memo, useContext, useId, useMemo, type ReactNode } from "react";
import "mtg-prompt-kit/styles.css";
import { ArtContext } from "../../../../src/card/art.ts";
import { CardFace } from "../../../../src/card/CardFace.tsx";
import { RulesText } from "../../../../src/card/RulesText.tsx";
import { defaultLabels as labels } from "../../../../src/labels/defaults.ts";
import { nameItems } from "../../../../src/labels/names.ts";
import { countCopies, readItems } from "../../../../src/protocol/items.ts";
import type { Question } from "../../../../src/protocol/question.ts";
import { entriesOf } from "../../prompts.ts";
import { usePeer, type BinProps, type RowProps, type Skin } from "../peer.tsx";

/** By id: which of the items of its name each one is. */
const CopiesContext = createContext(new Map<string, number>());

const Content = memo(function Content({ entry, pile, index }: RowProps): ReactNode {
  const { scene, across, move } = usePeer();
  const copy = useContext(CopiesContext).get(entry.id)!;
  const textId = useId();
  // A row reads its own item, so that a windowed list pays only for those that it draws.
  const { item, wording } = useMemo(() => {
    const read = { ...readItems([{ ...entry, oracle: entry.oracle ?? "" }])[0]!, copy };
    return { item: read, wording: nameItems({ items: [read] } as Question, undefined, labels).item(0) };
  }, [entry, copy]);
  const { name } = wording;
  const button = (control: string, label: string, to: object, text?: string): ReactNode => (
    <button
      type="button"
      className="mpk-button"
      data-control={control}
      aria-label={label}
      onClick={() => move({ pile, index }, { pile, index, ...to })}
    >
      {text}
    </button>
  );
  return (
    <>
      <button type="button" className="mpk-grip" aria-label={labels.pickUp(name)} aria-describedby={textId}>
        {index + 1}
      </button>
      <CardFace
        item={item}
        wording={wording}
        zone=""
        form={across ? "card" : "wide"}
        count={1}
        withArt
        textId={textId}
      />
      {scene.prompt === "scry" && (
        <div className="mpk-rest">
          {button(
            "send",
            name,
            { pile: 1 - pile },
            pile ? labels.libraryTopShort : labels.libraryBottomShort,
          )}
        </div>
      )}
      <div className="mpk-more">
        <div className="mpk-steps">
          {button("first", labels.moveFirst(name), { index: 0 })}
          {button("up", labels.moveUp(name), { index: Math.max(0, index - 1) })}
          {button("down", labels.moveDown(name), { index: index + 1 })}
          {button("last", labels.moveLast(name), { index: Infinity })}
        </div>
      </div>
    </>
  );
});

const Header = memo(function Header(): ReactNode {
  const { input, sourceCard } = usePeer().prompt;
  return (
    <div className="mpk-header">
      <div className="mpk-caption">
        <h2 className="mpk-heading">{input.presentation?.title}</h2>
        <RulesText text={input.presentation?.description ?? ""} />
        {sourceCard && (
          <div className="mpk-source">
            <RulesText text={sourceCard.text ?? ""} />
          </div>
        )}
      </div>
    </div>
  );
});

const Frame: Skin["Frame"] = function Frame({ onConfirm, children }) {
  const { prompt, geometry, cardImage } = usePeer();
  const art = useMemo(() => ({ cardImage }), [cardImage]);
  const copies = useMemo(() => {
    const entries = entriesOf(prompt);
    const counts = countCopies(entries.map(({ card }) => card.identity?.name ?? ""));
    return new Map(entries.map(({ id }, index) => [id, counts[index]!]));
  }, [prompt]);
  return (
    <div className="mpk mpk-root" {...geometry!.root}>
      <Header />
      <div className="mpk-piles" {...geometry!.piles}>
        <ArtContext value={art}>
          <CopiesContext value={copies}>{children}</CopiesContext>
        </ArtContext>
      </div>
      <div className="mpk-footer">
        <div className="mpk-actions">
          <button type="button" className="mpk-button" data-control="confirm" onClick={onConfirm}>
            {labels.confirm}
          </button>
        </div>
      </div>
    </div>
  );
};

function Bin({ pile, scroller, ...list }: BinProps): ReactNode {
  const { bins, words } = usePeer().geometry!;
  const { name, first, last } = words[pile]!;
  return (
    <div className="mpk-pile" {...bins[pile]}>
      <div className="mpk-pile-head">
        {name && <h3 className="mpk-pile-name">{name}</h3>}
        {first && (
          <p className="mpk-end" data-end="first">
            {first}
          </p>
        )}
      </div>
      <div className="mpk-rows" {...scroller}>
        <ol className="mpk-list" data-pile={pile} aria-label={name} {...list} />
        {last && (
          <p className="mpk-end" data-end="last">
            {last}
          </p>
        )}
      </div>
    </div>
  );
}

/** The kit's card, rank, buttons and stylesheet, in the layout that the kit chose. */
const face: Skin = {
  Frame,
  Bin,
  Content,
  rowClass: "mpk-row",
  runsAcross: ({ geometry }) => "data-across" in geometry!.bins[0]!,
};

export default face;
