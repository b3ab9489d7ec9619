import { usePrompt, type Envelope, type PromptOptions, type WirePrompt } from "mtg-prompt-kit/headless";
import { useEffect, useRef, useState, type MouseEvent, type ReactNode } from "react";
import { draw, SCALE } from "./draw.ts";
import { HEIGHT, spriteAt, spritesOf, WIDTH } from "./sprites.ts";

/** A prompt with none of the kit's markup or CSS. `spritesOf` lays out `decision.piles`, and calls its commands. */
export function CanvasPrompt(options: PromptOptions<WirePrompt, Envelope>): ReactNode {
  const decision = usePrompt(options);
  const sprites = spritesOf(decision);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [focused, setFocused] = useState<string>();

  useEffect(() => {
    const drawing = new AbortController();
    void draw(canvas.current!, sprites, focused, drawing.signal);
    return () => drawing.abort();
  });

  function tap({ target, currentTarget, clientX, clientY }: MouseEvent): void {
    if (target !== currentTarget) return;
    const { left, top, width } = currentTarget.getBoundingClientRect();
    spriteAt(sprites, ((clientX - left) * WIDTH) / width, ((clientY - top) * WIDTH) / width)?.press?.();
  }

  return (
    <canvas
      ref={canvas}
      width={WIDTH * SCALE}
      height={HEIGHT * SCALE}
      style={{ inlineSize: `min(100%, ${WIDTH}px)`, marginInline: "auto", borderRadius: 14 }}
      lang="en"
      onClick={tap}
    >
      {/* A canvas does not show its children, but keyboards and screen readers reach them. */}
      {sprites.map(({ key, kind, name, press }) =>
        kind === "bin" ? (
          <h2 key={key}>{name}</h2>
        ) : (
          <button
            key={key}
            type="button"
            aria-disabled={!press}
            onClick={press}
            onFocus={() => setFocused(key)}
            onBlur={() => setFocused(undefined)}
          >
            {name}
          </button>
        ),
      )}
    </canvas>
  );
}
