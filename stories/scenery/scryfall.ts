// What the Scryfall recipe is given. The cards are made up, and their pictures are painted in the browser.
import type { WirePrompt } from "mtg-prompt-kit";
import { layouts, type LayoutFixture } from "../fixtures/layouts.ts";
import { paint } from "./pictures.ts";

const { adventure, planeswalker, transform } = layouts;

/** Scryfall gives a card with one side its `image_uris`. */
function withPicture({ engine, scryfall }: LayoutFixture): object {
  return { ...scryfall, image_uris: { normal: paint(engine) } };
}

/** Scryfall gives a double-faced card `image_uris` on each of its faces. */
function withTwoPictures({ engine, scryfall }: LayoutFixture): object {
  const [front, back] = scryfall.card_faces ?? [];
  const backPicture = paint({ id: engine.id, name: back?.name, color: engine.color }, "back");
  return {
    ...scryfall,
    card_faces: [
      { ...front, image_uris: { normal: paint(engine) } },
      { ...back, image_uris: { normal: backPicture } },
    ],
  };
}

export const scryfallCards = [withTwoPictures(transform), withPicture(planeswalker), withPicture(adventure)];

const input = {
  type: "scry",
  presentation: { title: "Scry 3" },
  cards: [transform.engine, planeswalker.engine, adventure.engine],
  zones: ["libraryTop", "libraryBottom"],
};

export const prompt: WirePrompt = { promptId: 1, input };
