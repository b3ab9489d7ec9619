// A fan is one column of cards that overlap. Each card shows a strip with its name, between its rank and its buttons.
import { CARD_RATIO } from "../../card/art.ts";
import { isProminent } from "../bins.ts";
import { buttonsIn, buttonSpace } from "../buttons.ts";
import type { BinContext, Candidate } from "../context.ts";
import type { Size } from "../places.ts";
import { buttonPoints, FORM_POINTS } from "../scores.ts";
import { TEXT_CARD_MIN_WIDTH_REM } from "./cardFace.ts";

const FACE_MAX_WIDTH_REM = 11;
const BUTTONS_MAX_WIDTH_REM = 6;
const STRIP_MIN_HEIGHT_REM = 2.25;
/** With height to spare, a strip grows to this many times its least height. */
const STRIP_MAX_FACTOR = 1.5;

/** A fan fills the whole space of a bin. It serves only a mostly empty bin, beside a home bin of card-shaped faces. */
export function fitFan(space: Size, context: BinContext): Candidate | undefined {
  const { content, bin, room, fittedHome, rankSize } = context;
  const { rem } = room;
  const coveredCards = bin.capacity - 1;
  if (fittedHome?.candidate.form !== "card" || fittedHome.isStacked) return undefined;
  if (isProminent(bin, content)) return undefined;
  if (coveredCards < 1 || content.hasOracles) return undefined;

  const minWidth = TEXT_CARD_MIN_WIDTH_REM * rem;
  const buttons = buttonsIn(
    Math.min(space.width - rankSize - minWidth, BUTTONS_MAX_WIDTH_REM * rem),
    { stepsPerColumn: 1 },
    context,
  );
  const minStrip = Math.max(buttonSpace(context), STRIP_MIN_HEIGHT_REM * rem);
  const widthAcross = space.width - rankSize - buttons.width;
  const widthByHeight = (space.height - coveredCards * minStrip) * CARD_RATIO;
  const maxWidth = Math.min(FACE_MAX_WIDTH_REM * rem, fittedHome.candidate.grid.face.width);
  const width = Math.floor(Math.min(widthAcross, widthByHeight, maxWidth));
  if (width < minWidth) return undefined;
  const face = { width, height: Math.floor(width / CARD_RATIO) };

  // The strips grow only as far as the fan stays no higher than the home bin's cards, so the prompt does not grow.
  const heightForStrips = Math.min(space.height, fittedHome.cellsHeight) - face.height;
  const strip = Math.max(minStrip, Math.min(STRIP_MAX_FACTOR * minStrip, heightForStrips / coveredCards));
  const cell = { width: rankSize + width + buttons.width, height: Math.floor(strip) };
  return {
    form: "fan",
    rank: "beside",
    showsRank: context.rankSize > 0,
    sends: buttons.sends,
    steps: buttons.steps,
    scrolls: false,
    grid: { columns: 1, cell, face, spacing: 0, buttons: buttons.width, caption: 0 },
    score: FORM_POINTS.fan + width + buttonPoints(buttons, context),
  };
}
