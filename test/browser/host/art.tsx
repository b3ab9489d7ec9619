import type { Card, PromptRootProps } from "mtg-prompt-kit";
import { use, type CSSProperties, type ReactNode } from "react";
import { BROKEN, paint } from "../../../stories/scenery/pictures.ts";

let deliver = (): void => {};
const faces = new Promise<void>((resolve) => {
  deliver = resolve;
});

/** Ends the wait of the faces that suspend. */
export const deliverFaces = (): void => deliver();

function LateFace({ card }: { card: Card }): ReactNode {
  use(faces);
  return <div>Face of {card.identity?.name}</div>;
}

function fillRed(canvas: HTMLCanvasElement | null): void {
  const context = canvas?.getContext("2d");
  if (!context) return;
  context.fillStyle = "#f00";
  context.fillRect(0, 0, 63, 88);
}

const GLOW = { display: "block", background: "teal", boxShadow: "0 0 6px gold" };

/** A client's own card, which shows the width that it was told. */
const ownCard = (size: CSSProperties): Pick<PromptRootProps, "renderCard"> => ({
  renderCard: (_card, { width }) => <div data-own={width ?? "unmeasured"} style={{ ...GLOW, ...size }} />,
});

/** The ways in which a client draws cards. */
export const ART = {
  text: {},
  pictures: { cardImage: paint },
  broken: { cardImage: () => BROKEN },
  canvas: { renderCard: () => <canvas ref={fillRed} width={63} height={88} /> },
  withPreview: { renderCard: () => <output style={{ position: "fixed", top: 0, left: 0 }}>Preview</output> },
  fluid: ownCard({ width: "100%", aspectRatio: "63 / 88" }),
  small: ownCard({ width: 63, height: 88 }),
  medium: ownCard({ width: 176, height: 246 }),
  large: ownCard({ width: 504, height: 704 }),
  /** It has no size until its picture has come. */
  ownPicture: {
    renderCard: ({ id }, { width }) => <img data-own={width} src={`/pictures/${id}`} alt="" style={GLOW} />,
  },
  shrinkWrapped: {
    renderCard: (card) => (
      <div style={{ width: "fit-content" }}>
        <img src={paint(card)} alt="" style={{ width: 77, height: 108 }} />
      </div>
    ),
  },
  sizedPicture: {
    renderCard: (card, { width }) => (
      <div>
        <img src={paint(card)} alt="" width={width} />
      </div>
    ),
  },
  suspending: { renderCard: (card) => <LateFace card={card} /> },
} satisfies Record<string, Pick<PromptRootProps, "cardImage" | "renderCard">>;
