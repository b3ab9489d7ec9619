import type { ReactNode } from "react";
import { Prompt } from "mtg-prompt-kit";
import "mtg-prompt-kit/styles.css";
import type { ShownProps } from "../shown.ts";
import { useOptions } from "./options.ts";

export default function Components(shown: ShownProps): ReactNode {
  return <Prompt {...useOptions(shown)} layout={shown.scene.layout} cardImage={shown.cardImage} />;
}
