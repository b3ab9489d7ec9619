import {
  Prompt,
  PromptActions,
  PromptButton,
  PromptNotice,
  PromptPiles,
  PromptRoot,
  usePrompt,
  type Envelope,
  type PromptProps,
  type Reply,
  type WirePrompt,
} from "mtg-prompt-kit";
import { useEffect, useRef, type ReactNode } from "react";
import { WITH_DND_KIT } from "./dnd-kit.tsx";

export interface AssemblyProps extends PromptProps<WirePrompt, Envelope> {
  /** The client's turn timer has run out. */
  timeIsUp?: boolean | undefined;
  /** The keys of the `PromptPiles` that `crossFade` lays over each other. */
  layers?: string[] | undefined;
  /** The key of the `PromptRoot` of `withKeyedRoot`. */
  rootKey?: number | undefined;
  /** Called for each render of `withInlineFaces`. */
  onRender?: (() => void) | undefined;
}

function useTimeUp(timeIsUp: boolean | undefined, act: () => void): void {
  const wasUp = useRef<boolean>(undefined);
  useEffect(() => {
    if (timeIsUp && !wasUp.current) act();
    wasUp.current = timeIsUp;
  });
}

/** When time is up it sends what `onChange` last gave, and freezes the prompt. */
function ReadyMade({ timeIsUp, ...props }: AssemblyProps): ReactNode {
  const pending = useRef<Reply<unknown, Envelope>>(undefined);
  useTimeUp(timeIsUp, () => props.onSubmit(pending.current as never));
  return (
    <Prompt
      {...props}
      disabled={timeIsUp || props.disabled}
      onChange={(answer, ...rest) => {
        pending.current = answer;
        props.onChange?.(answer, ...rest);
      }}
    />
  );
}

function OwnElements({ id }: { id: string }): ReactNode {
  return (
    <section id={id}>
      <h2>Turn 4</h2>
      <h3>Upkeep</h3>
      <p role="alert">
        <b>Ten</b> <i>seconds</i> <a href="#rules">left</a>
      </p>
      <ol data-empty="">
        <li data-group="">Untap</li>
      </ol>
      <ul>
        <li>Draw</li>
      </ul>
      <button data-control="confirm" aria-disabled>
        Concede
      </button>
      <label>
        Note <input />
      </label>
      <progress />
      <img alt="" />
      <svg />
    </section>
  );
}

/** When time is up it confirms. */
function FromParts({ timeIsUp, ...props }: AssemblyProps): ReactNode {
  const decision = usePrompt(props);
  useTimeUp(timeIsUp, () => decision.confirm({ force: true }));
  return (
    <PromptRoot decision={decision}>
      <PromptPiles />
      <PromptNotice />
      <PromptActions />
    </PromptRoot>
  );
}

/** The same elements of its own stand inside the root and outside it. */
function WithOwnElements(props: AssemblyProps): ReactNode {
  return (
    <>
      <PromptRoot decision={usePrompt(props)}>
        <OwnElements id="inside" />
        <PromptPiles />
      </PromptRoot>
      <OwnElements id="outside" />
    </>
  );
}

/** Each way to confirm with a button of its own. */
function WithOwnButtons(props: AssemblyProps): ReactNode {
  const decision = usePrompt(props);
  return (
    <>
      <PromptRoot decision={decision}>
        <PromptPiles />
        <PromptButton action="confirm" render={<button>Done</button>} />
        <button onClick={() => decision.confirm()}>Inside</button>
      </PromptRoot>
      <button
        style={{ position: "fixed", top: 0, left: 0, zIndex: 1 }}
        data-can-confirm={decision.canConfirm}
        onClick={() => decision.confirm()}
      >
        Outside
      </button>
    </>
  );
}

/** Its `renderCard` is new in each render, so all its faces render whenever it does. */
function WithInlineFaces({ onRender, renderCard, layout, ...props }: AssemblyProps): ReactNode {
  useEffect(() => {
    onRender?.();
  });
  return (
    <PromptRoot decision={usePrompt(props)} layout={layout} renderCard={(...shown) => renderCard?.(...shown)}>
      <PromptPiles />
      <PromptActions />
    </PromptRoot>
  );
}

function CrossFade({ layers = [], ...props }: AssemblyProps): ReactNode {
  return (
    <PromptRoot decision={usePrompt(props)}>
      <div style={{ display: "grid" }}>
        {layers.map((layer) => (
          <div key={layer} style={{ gridArea: "1 / 1" }}>
            <PromptPiles />
          </div>
        ))}
      </div>
      <PromptActions />
    </PromptRoot>
  );
}

function WithOwnHeader(props: AssemblyProps): ReactNode {
  return (
    <PromptRoot decision={usePrompt(props)} renderCard={props.renderCard} style={{ gap: 12 }}>
      <h2 style={{ flex: "none", height: 72, margin: 0 }}>Your scry</h2>
      <PromptPiles />
      <PromptNotice />
      <PromptActions />
    </PromptRoot>
  );
}

function ConfirmingAtOnce(props: AssemblyProps): ReactNode {
  const decision = usePrompt(props);
  const { confirm } = decision;
  useEffect(() => confirm(), [confirm]);
  return <PromptRoot decision={decision} />;
}

function WithKeyedRoot({ rootKey, ...props }: AssemblyProps): ReactNode {
  return (
    <PromptRoot key={rootKey} decision={usePrompt(props)}>
      <PromptPiles />
      <PromptActions />
    </PromptRoot>
  );
}

/** When the player picks A up, it puts A last. */
function MovingOnPickUp(props: AssemblyProps): ReactNode {
  const decision = usePrompt({
    ...props,
    onEvent({ type, id }) {
      if (type === "pickUp" && id === "A") decision.move(id, { pile: 0, index: Infinity });
    },
  });
  return (
    <PromptRoot decision={decision}>
      <PromptPiles />
      <PromptActions />
    </PromptRoot>
  );
}

/** The ways in which a client puts a prompt together. */
export const ASSEMBLIES = {
  readyMade: ReadyMade,
  fromParts: FromParts,
  withOwnHeader: WithOwnHeader,
  withOwnElements: WithOwnElements,
  withOwnButtons: WithOwnButtons,
  withInlineFaces: WithInlineFaces,
  crossFade: CrossFade,
  confirmingAtOnce: ConfirmingAtOnce,
  withKeyedRoot: WithKeyedRoot,
  movingOnPickUp: MovingOnPickUp,
  ...WITH_DND_KIT,
};
