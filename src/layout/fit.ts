// Makes the plan of a prompt. Each bin is fitted for all the cards that it could get, so no move changes the plan.
//
// 1. divisions.ts lists the ways to divide the room among the bins.
// 2. For each bin of a division, candidates.ts lists the ways to draw its cards, with the forms in forms/.
// 3. Each candidate has a score, in the points of scores.ts. fitBin.ts keeps a bin's best.
// 4. divisionScore.ts adds up the scores of a division's bins, and fitDivision.ts keeps the best division.
// 5. boxes.ts gives each bin its box.
//
// The "home bin" is the one that starts with the most cards. It is fitted first, and the others get what is left.
// Rows that are as tall as their text skip all that, and are planned by list.ts.
import { bestDivision } from "./fitDivision.ts";
import { allStartWithCards } from "./bins.ts";
import { toPlan } from "./boxes.ts";
import type { FitContext } from "./context.ts";
import { planList, planUnmeasured } from "./list.ts";
import type { Content, Form, Layout, Plan, Room } from "./plan.ts";
import { highestScoring } from "./scores.ts";
import { scrollBarWidth, sizesOf } from "./sizes.ts";

/** Where all the bins must have one form, each of these is tried. */
const SHARED_FORMS: Form[] = ["card", "tile", "name"];
/** As a `sharedForm`, this lets each bin have whichever form suits it. */
const EACH_ITS_OWN_FORM = undefined;

/** About how much higher than a button one line of cells is, with an end label. */
const LINE_EXTRA_HEIGHT_REM = { names: 1, cards: 9 };
/** As a last resort, the room is made high enough for this many lines of cells in each bin. */
const LAST_RESORT_LINES = 2;

/** Whether the items are drawn as rows with their whole text, whatever the room. */
export function wantsRows(isTriggers: boolean, layout: Layout): boolean {
  return layout === "list" || (isTriggers && layout !== "cards");
}

/** A plan in which the home bin shows all its cards at once. */
function planWhole(context: FitContext): Plan | undefined {
  const sharedForms = allStartWithCards(context.content) ? SHARED_FORMS : [EACH_ITS_OWN_FORM];
  const bestOfEachForm = sharedForms
    .map((sharedForm) => bestDivision({ ...context, sharedForm }, { homeMayScroll: false }))
    .filter((each) => each !== undefined);
  const fitted = highestScoring(bestOfEachForm);
  if (!fitted) return undefined;
  return toPlan(fitted, context);
}

/** A plan in which any bin may scroll. If the room lacks a line for each bin, the plan is higher, and scrolls too. */
function planScrolling(context: FitContext): Plan | undefined {
  const { content, room, sizes, onlyCards } = context;
  const lineHeight = room.buttonSize + LINE_EXTRA_HEIGHT_REM[onlyCards ? "cards" : "names"] * room.rem;
  const oneLineBin = sizes.heading + sizes.padding + lineHeight;
  const roomPlusOneBin = room.height + oneLineBin;
  const lastResort = LAST_RESORT_LINES * oneLineBin * content.bins.length;
  const scrollingForm: Form = onlyCards ? "card" : "name";
  const sharedForm = allStartWithCards(content) ? scrollingForm : EACH_ITS_OWN_FORM;
  for (const height of [room.height, roomPlusOneBin, lastResort]) {
    // Bins that are higher than the room scroll together, so they must leave room for that scroll bar.
    const width = height > room.height ? room.width - scrollBarWidth(room) : room.width;
    const atHeight = { ...context, sharedForm, room: { ...room, width, height } };
    const fitted = bestDivision(atHeight, { homeMayScroll: true });
    if (fitted) return toPlan(fitted, atHeight);
  }
  return undefined;
}

/** There is no `room` in jsdom, or on a server. */
export function fit(content: Content, room: Room | undefined, layout: Layout): Plan {
  const onlyCards = layout === "cards";
  if (!room) return planUnmeasured(content, onlyCards);

  const context = { content, room, sizes: sizesOf(content, room), onlyCards };
  if (content.itemCount === 0 || wantsRows(content.isTriggers, layout)) return planList(context);

  const whole = planWhole(context);
  if (whole) return whole;
  // A bin that scrolls draws names, which would hide the oracles.
  if (content.hasOracles && !onlyCards) return planList(context);
  return planScrolling(context) ?? planList(context);
}
