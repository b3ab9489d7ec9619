import { dequal } from "dequal";
import type { ReactElement } from "react";
import type { Card } from "mtg-prompt-kit";
import type { Viewer } from "../features.ts";
import Components from "../page/hosts/components.tsx";
import { told, type ShownProps } from "../page/shown.ts";
import { dealPrompt, entriesOf, idsOf } from "../prompts.ts";
import { catalogueOf } from "../scryfall.ts";

/** Deals prompts to the host of the ready-made components, and has `draw` render it. */
export function dealingTo(draw: (host: ReactElement) => void): Pick<Viewer, "deal" | "render" | "told"> {
  let props: ShownProps | undefined;
  return {
    async deal(scene) {
      const prompt = dealPrompt(scene);
      // A host keeps its pictures and its catalogue when it gets the same prompt again.
      if (props && dequal(scene, props.scene)) {
        props = { ...props, prompt };
        return idsOf(prompt);
      }
      const cards = entriesOf(prompt).map(({ card }) => card);
      const cardImage = scene.pictures ? ({ id }: Card) => `/${id}.jpg` : undefined;
      const scryfall = scene.scryfall === "catalogue" ? catalogueOf(cards, cardImage) : undefined;
      props = { scene, prompt, cardImage, scryfall };
      return idsOf(prompt);
    },
    told: async () => told(),
    render: async () => draw(<Components {...props!} />),
  };
}
