import { existsSync } from "node:fs";
import { cp, mkdtemp, realpath, rename, rm, symlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createViteApp } from "./app.ts";
import { FOLDER_SETTING, places } from "./places.ts";
import { CHECKOUT, run } from "./run.ts";

/** Packs a copy of the working tree, so that the checkout's own `dist/` is neither used nor rebuilt. */
async function pack(): Promise<void> {
  const listed = await run(CHECKOUT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const file of listed.split("\0")) {
    if (file && existsSync(join(CHECKOUT, file))) await cp(join(CHECKOUT, file), join(places.source(), file));
  }
  await symlink(join(CHECKOUT, "node_modules"), join(places.source(), "node_modules"));
  const name = (await run(places.source(), "npm", "pack")).trim().split("\n").at(-1)!;
  await rename(join(places.source(), name), places.tarball());
}

export default async function setUp(): Promise<() => Promise<void>> {
  const folder = await realpath(await mkdtemp(join(tmpdir(), "mtg-prompt-kit-")));
  const remove = (): Promise<void> => rm(folder, { recursive: true });
  process.env[FOLDER_SETTING] = folder;
  try {
    await pack();
    await createViteApp(places.tarballApp(), places.tarball());
  } catch (error) {
    await remove();
    throw error;
  }
  return remove;
}
