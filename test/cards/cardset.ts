import { readFileSync } from "node:fs";

const ARCHIVE = new URL("../../node_modules/@manabrew/forge-wasm/cardset.rkyv", import.meta.url);

/** An rkyv archive ends with its root. This one starts with the list of cards: an offset, then a count. */
const ROOT_SIZE = 52;
/** A card is two strings, its key and its script. Each is a length, then an offset from itself. */
const STRING_SIZE = 8;

/** The script of every card that the engine knows. Throws if the archive is laid out in another way. */
export function readScripts(): string[] {
  const bytes = readFileSync(ARCHIVE);
  const root = bytes.length - ROOT_SIZE;
  const list = root + bytes.readInt32LE(root);

  return Array.from({ length: bytes.readUInt32LE(root + 4) }, (_, index) => {
    const at = list + (2 * index + 1) * STRING_SIZE;
    const start = at + bytes.readInt32LE(at + 4);
    const script = bytes.toString("utf8", start, start + bytes.readUInt32LE(at));
    if (!/^(?:Name|CopyFaceFrom):/m.test(script))
      throw new Error(`Entry ${index} of cardset.rkyv is no card script.`);
    return script;
  });
}
