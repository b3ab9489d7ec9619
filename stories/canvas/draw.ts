import { paint } from "../scenery/pictures.ts";
import type { Sprite } from "./sprites.ts";

/** Canvas pixels to a unit of the layout, so that card text is sharp. */
export const SCALE = 2;

const pictures = new Map<string, Promise<HTMLImageElement>>();

function load(address: string): Promise<HTMLImageElement> {
  if (!pictures.has(address)) {
    const image = Object.assign(new Image(), { src: address });
    pictures.set(
      address,
      image.decode().then(() => image),
    );
  }
  return pictures.get(address)!;
}

/** The colours of a sprite that is no card. */
function colorsOf({ kind, press }: Sprite): { plate: string; ink: string } {
  if (kind === "notice") return { plate: "transparent", ink: "#ffd9a0" };
  if (kind === "bin") return { plate: "#ffffff14", ink: "#eef3ea" };
  if (press) return { plate: "#f0c060", ink: "#1d1503" };
  return { plate: "#ffffff1f", ink: "#eef3ea88" };
}

function drawPlate(pen: CanvasRenderingContext2D, sprite: Sprite): void {
  const { kind, box, name, text = name } = sprite;
  const [x, y, width, height] = box;
  const { plate, ink } = colorsOf(sprite);
  pen.fillStyle = plate;
  pen.beginPath();
  pen.roundRect(...box, 8);
  pen.fill();
  pen.fillStyle = ink;
  pen.font = "700 15px system-ui, sans-serif";
  pen.textBaseline = "middle";
  if (kind === "bin") {
    pen.textAlign = "left";
    pen.fillText(text, x + 10, y + 17);
  } else {
    pen.textAlign = "center";
    pen.fillText(text, x + width / 2, y + height / 2 + 1, width);
  }
}

/** Draws once the pictures are in, unless `signal` says that a later scene has taken this one's place. */
export async function draw(
  canvas: HTMLCanvasElement,
  sprites: Sprite[],
  focused: string | undefined,
  signal: AbortSignal,
): Promise<void> {
  const images = await Promise.all(sprites.map(async ({ card }) => card && load(paint(card))));
  if (signal.aborted) return;
  const pen = canvas.getContext("2d")!;
  pen.setTransform(SCALE, 0, 0, SCALE, 0, 0);
  pen.fillStyle = "#14231f";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  for (const [index, sprite] of sprites.entries()) {
    const image = images[index];
    if (image) pen.drawImage(image, ...sprite.box);
    else drawPlate(pen, sprite);
    if (sprite.key !== focused) continue;
    pen.strokeStyle = "#fff";
    pen.lineWidth = 3;
    pen.strokeRect(...sprite.box);
  }
}
