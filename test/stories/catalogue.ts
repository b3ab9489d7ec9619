import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export interface Entry {
  type: "story" | "docs";
  id: string;
  title: string;
  name: string;
  importPath: string;
  tags: string[];
}

export const BUILD = fileURLToPath(new URL("../../storybook-static/", import.meta.url));

if (!existsSync(`${BUILD}index.json`))
  throw new Error("There is no static Storybook. Run: npm run build:storybook");

const index = JSON.parse(readFileSync(`${BUILD}index.json`, "utf8")) as { entries: Record<string, Entry> };

/** Every story of the static build, in the order of the sidebar. */
export const stories = Object.values(index.entries).filter(({ type }) => type === "story");
