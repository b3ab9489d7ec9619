import {
  forwardRef,
  useEffect,
  useMemo,
  useState,
  type CSSProperties,
  type ForwardedRef,
  type ReactElement,
  type ReactNode,
  type RefAttributes,
} from "react";
import { ErrorBoundary } from "react-error-boundary";
import { listen, stopAll } from "../board/listeners.ts";
import { watchRepeats } from "../board/repeats.ts";
import { createRoot, type Root } from "../board/root.ts";
import { canBeStopped } from "../board/sight.ts";
import { useStableLabels } from "../board/useStableLabels.ts";
import type { Art } from "../card/art.ts";
import { FOR_PARTS, type Decision } from "../decision/decision.ts";
import { useLayoutEffect } from "../decision/hooks.ts";
import type { RootOptions } from "../decision/options.ts";
import type { RootLink } from "../decision/rootLink.ts";
import { LabelsContext } from "../labels/context.ts";
import type { Labels } from "../labels/defaults.ts";
import type { Layout } from "../layout/plan.ts";
import { cut, MAX_NAME } from "../protocol/fields.ts";
import type { Card } from "../protocol/types.ts";
import { Button } from "./Button.tsx";
import { BoardRoot } from "./BoardRoot.tsx";

/** The props that say how a prompt looks. */
export interface AppearanceProps<HostCard extends Card = Card> extends Art<HostCard> {
  /** `"auto"`, the default, fits the room. `"cards"` always draws card-shaped faces, and `"list"` full rows. */
  layout?: Layout | undefined;
  /** Added to the root element. */
  className?: string | undefined;
  /** Set on the root element. */
  style?: CSSProperties | undefined;
}

export interface PromptRootProps<HostCard extends Card = Card>
  extends AppearanceProps<HostCard>, RootOptions<HostCard> {
  /** From `usePrompt`. */
  decision: Decision<unknown, HostCard>;
  /** Rendered in place of the root for a prompt of any other type. The default is a short notice. */
  fallback?: ReactNode;
  /** The parts, and anything of the host's own. They are drawn only while there is a prompt to answer. */
  children?: ReactNode;
}

/** Lets the decision ask this root whether the prompt is seen, and whether a press may answer it. */
function useAnswersFor(rootLink: RootLink, root: Root): void {
  // There is no clean-up. A root that has unmounted goes on saying that nothing is seen, so no countdown runs out.
  useLayoutEffect(() => {
    rootLink.connect(
      () => canBeStopped(root.element),
      (event) => root.presses?.mayAnswer(event),
    );
  }, [rootLink, root]);
}

/**
 * Listens to the page while there is no prompt. A tap there may be repeated on the next prompt. And the next prompt
 * takes focus over from the last only if the player has done nothing else in between.
 */
function useWatchBetweenPrompts(root: Root, isBetweenPrompts: boolean): void {
  useEffect(() => {
    if (!isBetweenPrompts) return undefined;
    const { leave, view = window } = root;
    return stopAll(
      watchRepeats(view),
      listen(view.document, { focusin: leave, pointerdown: leave, keydown: leave }, { capture: true }),
    );
  }, [root, isBetweenPrompts]);
}

/** What the root's element gets from the host, whatever is drawn in it. */
interface FrameProps {
  /** The kit's classes, and the host's. */
  className: string;
  /** The host's `style`. */
  style: CSSProperties | undefined;
  /** The host's `ref`. */
  hostRef: ForwardedRef<HTMLDivElement>;
}

interface MessageRootProps extends FrameProps {
  /** For `data-prompt`, if the prompt's type is one that the kit knows. */
  promptName: string | undefined;
  /** The message. */
  children: ReactNode;
}

/** The root with only a message in it, in place of a prompt that cannot be drawn. */
function MessageRoot({ className, style, hostRef, promptName, children }: MessageRootProps): ReactNode {
  return (
    <div ref={hostRef} className={className} style={style} role="group" data-prompt={promptName}>
      <div className="mpk-refusal">{children}</div>
    </div>
  );
}

/** Says why a prompt cannot be answered: it is invalid, or of another type. */
function Refusal({ read, labels }: { read: Decision[typeof FOR_PARTS]["read"]; labels: Labels }): ReactNode {
  if (!read.fault) return <span role="status">{labels.unsupported(cut(read.type ?? "", MAX_NAME))}</span>;
  return (
    <span key={read.identity} className="mpk-line" role="alert">
      {labels.invalid(read.fault)}
    </span>
  );
}

/** Says that a render threw. The player's work is in the store, so trying again loses nothing. */
function RenderFailure({ labels, onRetry }: { labels: Labels; onRetry: () => void }): ReactNode {
  return (
    <>
      <span className="mpk-line" role="alert">
        {labels.broken}
      </span>
      <Button control="retry" onPress={() => onRetry()}>
        {labels.tryAgain}
      </Button>
    </>
  );
}

/** `forwardRef` loses a component's type parameters, so the component is given its own type again. */
type RootComponent = <HostCard extends Card = Card>(
  props: PromptRootProps<HostCard> & RefAttributes<HTMLDivElement>,
) => ReactElement | null;

/** The frame of a prompt, which hears its keys and keeps its focus. The other parts go inside it. */
export const PromptRoot = forwardRef<HTMLDivElement, PromptRootProps>(function PromptRoot(props, hostRef) {
  const { decision, cardImage, renderCard, renderRow, fallback, style } = props;
  const { read, options, rootLink, drawable } = decision[FOR_PARTS];
  const labels = useStableLabels(props.labels ?? options.labels, read.identity);
  const art = useMemo(() => ({ cardImage, renderCard, renderRow }), [cardImage, renderCard, renderRow]);
  const [root] = useState(createRoot);
  useAnswersFor(rootLink, root);
  useWatchBetweenPrompts(root, drawable === undefined);
  if (decision.status === "none") return null;

  const className = props.className ? `mpk mpk-root ${props.className}` : "mpk mpk-root";
  const frame: FrameProps = { className, style, hostRef };

  function drawMessage(message: ReactNode): ReactNode {
    return (
      <MessageRoot {...frame} promptName={read.promptType?.name}>
        {message}
      </MessageRoot>
    );
  }

  function drawPrompt(): ReactNode {
    if (decision.status === "unsupported" && fallback !== undefined) return fallback;
    if (!drawable) return drawMessage(<Refusal read={read} labels={labels} />);
    return (
      <LabelsContext.Provider value={labels}>
        <BoardRoot
          {...frame}
          drawable={drawable}
          prompt={read.prompt}
          root={root}
          art={art}
          layout={props.layout ?? "auto"}
          displayCard={props.displayCard ?? options.displayCard}
          onHighlight={props.onHighlight ?? options.onHighlight}
          onLook={props.onLook ?? options.onLook}
          autoFocus={props.autoFocus ?? options.autoFocus}
        >
          {props.children}
        </BoardRoot>
      </LabelsContext.Provider>
    );
  }

  return (
    <ErrorBoundary
      resetKeys={[read.identity]}
      fallbackRender={({ resetErrorBoundary }) =>
        drawMessage(<RenderFailure labels={labels} onRetry={resetErrorBoundary} />)
      }
    >
      {drawPrompt()}
    </ErrorBoundary>
  );
}) as RootComponent;
