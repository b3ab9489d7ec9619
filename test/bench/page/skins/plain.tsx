import { memo, type ReactNode } from "react";
import { usePeer, type RowProps, type Skin } from "../peer.tsx";
import "./plain.css";

const Content = memo(function Content({ entry: { card, oracle }, pile, index }: RowProps): ReactNode {
  const { cardImage, move } = usePeer();
  const step = (by: number) => () => move({ pile, index }, { pile, index: Math.max(0, index + by) });
  return (
    <>
      {cardImage && <img src={cardImage(card)} alt="" width={126} height={176} draggable={false} />}
      <div>
        <b>{card.identity?.name}</b> {card.manaCost}
        <p>{oracle || card.text}</p>
      </div>
      <button type="button" onClick={step(-1)}>
        Up
      </button>
      <button type="button" onClick={step(1)}>
        Down
      </button>
    </>
  );
});

/** The least that a client would write: one column of name, cost, oracle and two buttons, with none of the kit's code. */
const plain: Skin = {
  Frame: function Frame({ onConfirm, children }) {
    return (
      <div className="prompt">
        <h2>{usePeer().prompt.input.presentation?.title}</h2>
        <div className="bins">{children}</div>
        <button type="button" data-control="confirm" onClick={onConfirm}>
          Confirm
        </button>
      </div>
    );
  },
  Bin: ({ pile, empty, scroller, ...list }) => (
    <div className="bin" {...scroller}>
      <ol data-pile={pile} data-empty={empty || undefined} {...list} />
    </div>
  ),
  Content,
  Lifted: ({ children }) => children,
  rowClass: "row",
  runsAcross: () => false,
};

export default plain;
