import { usePrompt, type Envelope, type PromptOptions, type WirePrompt } from "mtg-prompt-kit/headless";
import { useEffect, useRef, useState, useSyncExternalStore, type MouseEvent, type ReactNode } from "react";
import { draw, SCALE } from "./draw.ts";
import { contains, SIDEWAYS, UPRIGHT } from "./layout.ts";
import { spritesOf, type Sprite } from "./sprites.ts";

const lowWindow = matchMedia("(orientation: landscape) and (max-height: 560px)");

function watchWindow(onChange: () => void): () => void {
  lowWindow.addEventListener("change", onChange);
  return () => lowWindow.removeEventListener("change", onChange);
}

/** The first click of a double click sends a card, and the next card takes its place. The second must not send that. */
function press(sprite: Sprite | undefined, { detail }: MouseEvent): void {
  if (detail < 2) sprite?.press?.();
}

/** A prompt with none of the kit's markup or CSS. `spritesOf` lays out the decision, and calls its commands. */
export function CanvasPrompt(options: PromptOptions<WirePrompt, Envelope>): ReactNode {
  const decision = usePrompt(options);
  const layout = useSyncExternalStore(watchWindow, () => (lowWindow.matches ? SIDEWAYS : UPRIGHT));
  const sprites = spritesOf(decision, layout, options.memory !== undefined);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [focused, setFocused] = useState<string>();

  useEffect(() => {
    const drawing = new AbortController();
    void draw(canvas.current!, sprites, focused, drawing.signal);
    return () => drawing.abort();
  });

  function tap(event: MouseEvent): void {
    if (event.target !== event.currentTarget) return;
    const { left, top, width } = event.currentTarget.getBoundingClientRect();
    const x = ((event.clientX - left) * layout.width) / width;
    const y = ((event.clientY - top) * layout.width) / width;
    const tapped = sprites.findLast(({ box }) => contains(box, x, y));
    press(tapped, event);
  }

  /** A canvas does not show its children, but keyboards and screen readers reach them. */
  function elementFor(sprite: Sprite): ReactNode {
    const { key, kind, name } = sprite;
    if (kind === "bin") return <h2 key={key}>{name}</h2>;
    if (kind === "notice") return <output key={key}>{name}</output>;
    return (
      <button
        key={key}
        type="button"
        aria-disabled={!sprite.press}
        onClick={(event) => press(sprite, event)}
        onFocus={() => setFocused(key)}
        onBlur={() => setFocused(undefined)}
      >
        {name}
      </button>
    );
  }

  // The page gives the height that there is in `--mpk-max-height`.
  const widthThatFits = `var(--mpk-max-height) * ${layout.width / layout.height}`;
  return (
    <canvas
      ref={canvas}
      width={layout.width * SCALE}
      height={layout.height * SCALE}
      style={{
        inlineSize: `min(100%, ${layout.width}px, ${widthThatFits})`,
        marginInline: "auto",
        borderRadius: 14,
      }}
      lang="en"
      onClick={tap}
    >
      {sprites.map(elementFor)}
    </canvas>
  );
}
