import type { ReactNode } from "react";
import { Prompt } from "mtg-prompt-kit";
import "mtg-prompt-kit/styles.css";
import type { ShownProps } from "../shown.ts";
import { appearanceOf } from "./appearance.tsx";
import { useOptions } from "./options.ts";

export default function Components(shown: ShownProps): ReactNode {
  return <Prompt {...useOptions(shown)} {...appearanceOf(shown)} />;
}
