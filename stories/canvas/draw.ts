import { paint } from "../scenery/pictures.ts";
import { HEIGHT, WIDTH, type Sprite } from "./sprites.ts";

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

function drawPlate(pen: CanvasRenderingContext2D, { kind, box, name, text = name, press }: Sprite): void {
  const [x, y, width, height] = box;
  const isBin = kind === "bin";
  pen.fillStyle = isBin ? "#ffffff14" : press ? "#f0c060" : "#ffffff1f";
  pen.beginPath();
  pen.roundRect(...box, 8);
  pen.fill();
  pen.fillStyle = press ? "#1d1503" : isBin ? "#eef3ea" : "#eef3ea88";
  pen.font = "700 15px system-ui, sans-serif";
  pen.textAlign = isBin ? "left" : "center";
  pen.textBaseline = "middle";
  pen.fillText(text, isBin ? x + 10 : x + width / 2, y + (isBin ? 17 : height / 2 + 1));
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
  pen.fillRect(0, 0, WIDTH, HEIGHT);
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
