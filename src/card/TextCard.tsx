// A Magic card, drawn from its words alone.
import type { ReactNode } from "react";
import type { Labels } from "../labels/defaults.ts";
import { wholeText, type Face, type Part } from "../protocol/face.ts";
import type { Oracle } from "../protocol/oracle.ts";
import { GLYPHS } from "./glyphs.ts";
import { Guarded } from "./Guarded.tsx";
import { plainText, rulesBeforeReminder, spell, tokenize } from "./rules.ts";
import { drawNotes, drawRules, drawSymbols } from "./RulesText.tsx";

/**
 * - `card`: upright, with all the boxes of a printed card.
 * - `tile`: wide, with as much of its text as fits.
 * - `list`: a row, with all its text.
 * - `name`: the name alone. A screen reader still gets the text.
 */
export type Shape = "card" | "tile" | "list" | "name";

export interface TextCardProps {
  /** What is printed on the side that is shown. */
  face: Face;
  shape: Shape;
  labels: Labels;
  /** A trigger's text. It is shown in place of the card's own text, cost, type and numbers. */
  cue?: Oracle | undefined;
  /** The trigger's text is drawn under the card, and so not on it. */
  hasCaption?: boolean | undefined;
  /** Beside the name: the mark of a trigger's copy, or the size of a group. */
  badge?: string | undefined;
  /** Beside the name: how this card differs from others of its name, such as `Token · 1/1`. */
  traits?: string | undefined;
  /** For the shape `name`, its width in rem. The cost is drawn only where it leaves the name whole. */
  nameWidth?: number | undefined;
  /** The id of the text, for a control that it describes. See `descriptionIds`. */
  textId?: string | undefined;
  /** What the host's `renderRow` drew. It takes the place of all the words. */
  hostRow?: ReactNode;
  /** The text of the card's other side. The text box leaves room for it, so that turning the card resizes nothing. */
  otherSideText?: string | undefined;
}

/** About how wide the things in a title are, in rem. */
const WIDTH_REM = { letter: 0.43, symbol: 1, badge: 2.15, padding: 1 };

/** The types whose text says little without the type: numbered chapters, or what happens to a Siege. */
const TYPE_THAT_EXPLAINS_TEXT = /\b(?:Saga|Battle)\b/;

/** The value of `aria-describedby` for a control that the face with this `textId` describes. */
export function descriptionIds(textId: string, has: { traits: boolean; cue: boolean }): string {
  const ids = [textId];
  if (has.traits) ids.unshift(`${textId}-traits`);
  if (has.cue) ids.push(`${textId}-notes`);
  return ids.join(" ");
}

export function drawBadges(
  badge: string | undefined,
  traits: string | undefined,
  textId: string | undefined,
): ReactNode {
  if (!badge && !traits) return null;
  return (
    <>
      {badge && <span className="mpk-badge">{badge}</span>}
      {traits && (
        <span className="mpk-badge mpk-traits" id={textId && `${textId}-traits`}>
          {traits}
        </span>
      )}
    </>
  );
}

function drawCost(cost: string): ReactNode {
  if (!cost) return null;
  return (
    <span key={cost} className="mpk-cost">
      {drawSymbols(tokenize(cost))}
    </span>
  );
}

function hasTypeBar({ shape, cue }: TextCardProps): boolean {
  return !cue && (shape === "card" || shape === "list");
}

function hasRoomForCost({ face, shape, badge, traits, nameWidth = Infinity }: TextCardProps): boolean {
  if (shape !== "name") return true;
  const letters = face.name.length + (traits?.length ?? 0);
  const wordsWidth = letters * WIDTH_REM.letter + (badge ? WIDTH_REM.badge : 0);
  const symbols = face.cost.split("{").length - 1;
  return wordsWidth + symbols * WIDTH_REM.symbol + WIDTH_REM.padding < nameWidth;
}

/** The sign of a double-faced card, with the name of the side that is shown. */
function drawSide({ face, cue, labels }: TextCardProps): ReactNode {
  if (!face.side || cue) return null;
  return (
    <span className="mpk-side">
      <span className="mpk-spoken">{labels.doubleFaced}</span>
      <span>{face.side === "front" ? labels.frontFace : labels.backFace}</span>
    </span>
  );
}

function drawTitle(props: TextCardProps): ReactNode {
  const { face, shape, labels, cue, badge, traits, textId } = props;
  return (
    <div className="mpk-title" dir="auto">
      <span className="mpk-name">{face.name || labels.unnamed}</span>
      {drawBadges(badge, traits, textId)}
      {!hasTypeBar(props) && drawSide(props)}
      {!cue && hasRoomForCost(props) && drawCost(face.cost)}
      {cue && shape === "list" && drawNotes(cue, textId && `${textId}-notes`)}
    </div>
  );
}

/** In place of a painting, a card has the signs of its colours. */
function drawArt({ signs }: Face): ReactNode {
  return (
    <div className="mpk-art" aria-hidden>
      {Array.from(signs, (letter) => (
        <svg key={letter} viewBox="0 0 24 24">
          <path d={GLYPHS[letter]} />
        </svg>
      ))}
    </div>
  );
}

function drawTypeBar(props: TextCardProps): ReactNode {
  const { typeLine, side } = props.face;
  if (!typeLine && !side) return null;
  return (
    <div className="mpk-type" dir="auto">
      <span>{typeLine}</span>
      {drawSide(props)}
    </div>
  );
}

/** One half of a split card, a flip card or an adventure. Its type is left out where the whole card has that type. */
function drawHalf(half: Part, index: number, face: Face): ReactNode {
  const typeLine = half.typeLine === face.typeLine ? "" : half.typeLine;
  const note = [typeLine, half.stats].filter(Boolean).join(" · ");
  return (
    <div key={`${index} ${half.name}`} className="mpk-half">
      <p className="mpk-line" dir="auto">
        <b>{half.name}</b> {drawCost(half.cost)} {note && <span className="mpk-note">{note}</span>}
      </p>
      {drawRules(half.text)}
    </div>
  );
}

/** A tile has no type bar, and may have room for only its first lines. Those lines must say the most. */
function drawTileText({ text, typeLine, halves }: Face): ReactNode {
  const rules = rulesBeforeReminder(text);
  const isBlank = text === "" && halves.length === 0;
  const needsType = isBlank || rules !== text || TYPE_THAT_EXPLAINS_TEXT.test(typeLine);
  return (
    <>
      {needsType && <p className="mpk-line mpk-note">{typeLine}</p>}
      {drawRules(rules)}
    </>
  );
}

function drawTextBox({ face, shape, cue, textId, otherSideText }: TextCardProps): ReactNode {
  if (cue) {
    return (
      <div className="mpk-text" id={textId} data-cue="" dir="auto">
        {drawRules(cue.rules)}
        {/* A row has the notes in its title. */}
        {shape !== "list" && drawNotes(cue)}
      </div>
    );
  }
  return (
    <div className="mpk-text" id={textId} data-other-side={otherSideText} dir="auto">
      {shape === "tile" ? drawTileText(face) : drawRules(face.text)}
      {face.halves.length > 0 && face.halves.map((half, index) => drawHalf(half, index, face))}
    </div>
  );
}

/** For a screen reader: what the shape `name` has no room to show. */
function drawSpokenText(props: TextCardProps): ReactNode {
  const { face, cue, labels, textId } = props;
  const cost = hasRoomForCost(props) ? "" : spell(face.cost, labels.symbol);
  return (
    <span className="mpk-spoken" id={textId}>
      {cost + plainText(cue, wholeText(face), labels.symbol)}
    </span>
  );
}

/** The number in a card's lower corner: power and toughness, loyalty or defense. */
function drawCorner({ stats, loyalty, defense }: Face, labels: Labels): ReactNode {
  if (stats) {
    return (
      <b className="mpk-stats" dir="ltr">
        {stats}
      </b>
    );
  }
  if (!loyalty && !defense) return null;
  return (
    <b
      className="mpk-stats mpk-counters"
      role="img"
      aria-label={loyalty ? labels.loyalty(loyalty) : labels.defense(defense)}
    >
      {loyalty || defense}
    </b>
  );
}

function drawKitWords(props: TextCardProps): ReactNode {
  const { face, shape, labels, cue, hasCaption } = props;
  return (
    <>
      <div className="mpk-print">
        {drawTitle(props)}
        {shape === "card" && drawArt(face)}
        {hasTypeBar(props) && drawTypeBar(props)}
        {shape === "name" && drawSpokenText(props)}
        {shape !== "name" && !hasCaption && drawTextBox(props)}
      </div>
      {shape !== "name" && !cue && drawCorner(face, labels)}
    </>
  );
}

function drawHostWords(props: TextCardProps): ReactNode {
  const { hostRow, badge, traits, textId } = props;
  return (
    <Guarded fallback={drawKitWords(props)}>
      <div className="mpk-print mpk-host-row">
        <div id={textId}>{hostRow}</div>
        {drawBadges(badge, traits, textId)}
      </div>
    </Guarded>
  );
}

export function TextCard(props: TextCardProps): ReactNode {
  const { colors, isLand } = props.face;
  return (
    <div
      className="mpk-card"
      data-color={colors.length > 1 ? "gold" : colors}
      data-land={isLand ? "" : undefined}
    >
      {props.hostRow ? drawHostWords(props) : drawKitWords(props)}
    </div>
  );
}
