import { readFileSync } from "node:fs";

/** The first code block under a heading of a Markdown page, so that a test runs what a reader would copy. */
export function readExample(page: string, heading: string): string {
  const [, section] = `\n${readFileSync(page, "utf8")}`.split(`\n${heading}\n`);
  const code = section?.match(/^```(?:tsx|json)\n([^]*?)^```/m)?.[1];
  if (!code) throw new Error(`${page} has no example under "${heading}".`);
  return code;
}
