import {
  createOrderMemory,
  Prompt,
  PromptActions,
  PromptNotice,
  PromptPiles,
  PromptRoot,
  usePrompt,
  type Envelope,
  type PromptProps,
  type Reply,
  type WirePrompt,
} from "mtg-prompt-kit";
import { de, ja } from "mtg-prompt-kit/locales";
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from "react";
import { ART } from "./art.tsx";
import { FRAMES, type FrameProps } from "./frames.tsx";

type Props = PromptProps<WirePrompt, Envelope>;

export interface Scene
  extends
    Pick<FrameProps, "hidden" | "panel">,
    Partial<Pick<Props, "prompt" | "error" | "autoFocus" | "layout">> {
  frame?: keyof typeof FRAMES;
  art?: keyof typeof ART;
  language?: keyof typeof LANGUAGES;
  build?: keyof typeof BUILDS;
  remembers?: boolean;
  chat?: boolean;
  timeIsUp?: boolean;
}

const LANGUAGES = { en: undefined, de, ja };

interface BuildProps extends Props {
  timeIsUp: boolean | undefined;
}

function useTimeUp(timeIsUp: boolean | undefined, act: () => void): void {
  const onTimeUp = useEffectEvent(act);
  useEffect(() => {
    if (timeIsUp) onTimeUp();
  }, [timeIsUp]);
}

/** When time is up it sends what `onChange` last gave, and freezes the prompt. */
function ReadyMade({ timeIsUp, ...props }: BuildProps): ReactNode {
  const pending = useRef<Reply<unknown, Envelope>>(undefined);
  useTimeUp(timeIsUp, () => props.onSubmit(pending.current as never));
  return <Prompt {...props} disabled={timeIsUp} onChange={(answer) => (pending.current = answer)} />;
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
function FromParts({ timeIsUp, ...props }: BuildProps): ReactNode {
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
function WithOwnElements(props: BuildProps): ReactNode {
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

const BUILDS = { readyMade: ReadyMade, fromParts: FromParts, withOwnElements: WithOwnElements };

export function Game(scene: Scene & { send: Props["onSubmit"] }): ReactNode {
  const { frame = "page", art = "text", language = "en", build = "readyMade" } = scene;
  const [memory] = useState(() => createOrderMemory());
  const Frame: (props: FrameProps) => ReactNode = FRAMES[frame];
  const Build = BUILDS[build];
  const labels = LANGUAGES[language];
  return (
    <>
      {scene.chat && <input aria-label="Chat" />}
      <Frame hidden={scene.hidden} panel={scene.panel} labels={labels}>
        <Build
          {...ART[art]}
          prompt={scene.prompt}
          error={scene.error}
          autoFocus={scene.autoFocus}
          layout={scene.layout}
          labels={labels}
          memory={scene.remembers ? memory : undefined}
          timeIsUp={scene.timeIsUp}
          onSubmit={scene.send}
        />
      </Frame>
    </>
  );
}
