import {
  forwardRef,
  useEffect,
  useMemo,
  useState,
  type CSSProperties,
  type ForwardRefExoticComponent,
  type ReactNode,
  type RefAttributes,
} from "react";
import { ErrorBoundary } from "react-error-boundary";
import { createRoot } from "../board/board.ts";
import { listen, stopAll } from "../board/dom.ts";
import { watchRepeats } from "../board/repeats.ts";
import { canBeStopped } from "../board/sight.ts";
import { useStableLabels } from "../board/useStableLabels.ts";
import type { Art } from "../card/art.ts";
import { FOR_PARTS, type Decision, type RootOptions } from "../decision/decision.ts";
import { useLayoutEffect } from "../decision/hooks.ts";
import { LabelsContext } from "../labels/context.ts";
import type { Layout } from "../layout/plan.ts";
import { cut, MAX_NAME } from "../protocol/fields.ts";
import { Button } from "./Button.tsx";
import { OpenRoot } from "./OpenRoot.tsx";

/** The props that say how a prompt looks. */
export interface AppearanceProps extends Art {
  /** `"auto"`, the default, fits the room. `"cards"` always draws card-shaped faces, and `"list"` full rows. */
  layout?: Layout | undefined;
  /** Added to the root element. */
  className?: string | undefined;
  /** Set on the root element. */
  style?: CSSProperties | undefined;
}

export interface PromptRootProps extends AppearanceProps, RootOptions {
  /** From `usePrompt`. */
  decision: Decision;
  /** Rendered in place of the root for a prompt of any other type. The default is a short notice. */
  fallback?: ReactNode;
  /** The parts, and anything of the host's own. They are drawn only while there is a prompt to answer. */
  children?: ReactNode;
}

/** The frame of a prompt, which hears its keys and keeps its focus. The other parts go inside it. */
export const PromptRoot: ForwardRefExoticComponent<PromptRootProps & RefAttributes<HTMLDivElement>> =
  forwardRef<HTMLDivElement, PromptRootProps>(function PromptRoot(props, ref) {
    const { decision, cardImage, renderCard, renderRow, fallback, style } = props;
    const { read, options, sight, open } = decision[FOR_PARTS];
    const labels = useStableLabels(props.labels ?? options.labels, read.identity);
    const art = useMemo(() => ({ cardImage, renderCard, renderRow }), [cardImage, renderCard, renderRow]);
    const [root] = useState(createRoot);

    // It is left in place when the root unmounts, and then says that nothing is seen.
    useLayoutEffect(
      () =>
        sight.watch(
          () => canBeStopped(root.element),
          (event) => root.board?.presses.mayAnswer(event),
        ),
      [sight, root],
    );

    // The next prompt takes focus over from the last, unless the player has done something else in between.
    const between = !open;
    useEffect(() => {
      const { leave, view = window } = root;
      if (!between) return undefined;
      return stopAll(
        watchRepeats(view),
        listen(view.document, { focusin: leave, pointerdown: leave, keydown: leave }, { capture: true }),
      );
    }, [between, root]);

    const className = props.className ? `mpk mpk-root ${props.className}` : "mpk mpk-root";
    const inFrame = (message: ReactNode): ReactNode => (
      <div ref={ref} className={className} style={style} role="group" data-prompt={read.known?.name}>
        <div className="mpk-refusal">{message}</div>
      </div>
    );

    if (decision.status === "none") return null;
    const refusal = read.fault ? (
      <span key={read.identity} role="alert">
        {labels.invalid(read.fault)}
      </span>
    ) : (
      !open && <span role="status">{labels.unsupported(cut(read.type ?? "", MAX_NAME))}</span>
    );
    return (
      // The work is in the store, so drawing the prompt again loses nothing.
      <ErrorBoundary
        resetKeys={[read.identity]}
        fallbackRender={({ resetErrorBoundary }) =>
          inFrame(
            <>
              <span role="alert">{labels.broken}</span>
              <Button control="retry" onPress={() => resetErrorBoundary()}>
                {labels.tryAgain}
              </Button>
            </>,
          )
        }
      >
        {open ? (
          <LabelsContext.Provider value={labels}>
            <OpenRoot
              {...{ open, root, art, className, style }}
              prompt={read.prompt}
              hostRef={ref}
              layout={props.layout ?? "auto"}
              displayCard={props.displayCard ?? options.displayCard}
              onHighlight={props.onHighlight ?? options.onHighlight}
              onLook={props.onLook ?? options.onLook}
              autoFocus={props.autoFocus ?? options.autoFocus}
            >
              {props.children}
            </OpenRoot>
          </LabelsContext.Provider>
        ) : decision.status === "unsupported" && fallback !== undefined ? (
          fallback
        ) : (
          inFrame(refusal)
        )}
      </ErrorBoundary>
    );
  });
