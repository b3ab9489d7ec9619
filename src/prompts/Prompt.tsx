import { forwardRef, type ReactElement, type ReactNode, type RefAttributes } from "react";
import type { OrWatched, PromptOptions } from "../decision/options.ts";
import { useDecision } from "../decision/usePrompt.ts";
import { PromptActions } from "../parts/PromptButton.tsx";
import { PromptHeader } from "../parts/PromptHeader.tsx";
import { PromptNotice } from "../parts/PromptNotice.tsx";
import { PromptPiles } from "../parts/PromptPiles.tsx";
import { PromptRoot, type AppearanceProps } from "../parts/PromptRoot.tsx";
import { callHost } from "../protocol/attempt.ts";
import type { CardOf, WithPromptOfType } from "../protocol/inferred.ts";
import type { Envelope, WirePrompt } from "../protocol/types.ts";

export interface PromptProps<
  Wire extends WirePrompt = WirePrompt,
  In extends Envelope = "action",
  Type extends string = string,
>
  extends PromptOptions<Wire, In, Type>, AppearanceProps<CardOf<Wire>> {
  /** Renders a prompt of any other type. The default is a short notice. */
  fallback?: ((prompt: Wire) => ReactNode) | undefined;
}

type PromptComponent = <
  Wire extends WirePrompt,
  In extends Envelope = "action",
  Type extends string = string,
>(
  props: OrWatched<PromptProps<Wire, In, Type>> & WithPromptOfType<Type> & RefAttributes<HTMLDivElement>,
) => ReactElement | null;

/** A wire prompt in, a wire reply out. */
export const Prompt = forwardRef<HTMLDivElement, OrWatched<PromptProps<WirePrompt, Envelope>>>(
  function Prompt(props, ref) {
    const { fallback, prompt } = props;
    const decision = useDecision(props);
    let other: ReactNode;
    if (fallback && prompt && decision.status === "unsupported") {
      // `null` draws nothing, where `undefined` would bring the kit's own notice.
      other = callHost(() => fallback(prompt) ?? null);
    }
    return (
      <PromptRoot {...props} ref={ref} decision={decision} fallback={other}>
        <PromptHeader />
        <PromptPiles />
        <PromptActions>
          <PromptNotice />
        </PromptActions>
      </PromptRoot>
    );
  },
) as PromptComponent;
