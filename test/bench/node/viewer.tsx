import type { ReactElement } from "react";
import type { Viewer } from "../features.ts";
import Components from "../page/hosts/components.tsx";
import { told, type ShownProps } from "../page/shown.ts";
import { dealPrompt, idsOf } from "../prompts.ts";

/** Deals prompts to the host of the ready-made components, and has `draw` render it. */
export function dealingTo(draw: (host: ReactElement) => void): Pick<Viewer, "deal" | "render" | "told"> {
  let props: ShownProps;
  return {
    async deal(scene) {
      props = {
        scene,
        prompt: dealPrompt(scene),
        cardImage: scene.pictures ? ({ id }) => `/${id}.jpg` : undefined,
      };
      return idsOf(props.prompt);
    },
    told: async () => told(),
    render: async () => draw(<Components {...props} />),
  };
}
