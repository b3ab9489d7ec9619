import { join } from "node:path";

/** The global setup names its temporary folder to the workers in this variable. */
export const FOLDER_SETTING = "PACKAGE_TEST_FOLDER";

const inFolder = (name: string) => (): string => join(process.env[FOLDER_SETTING]!, name);

/** All outside the checkout, so that nothing can resolve to its `node_modules`. */
export const places = {
  source: inFolder("source"),
  tarball: inFolder("kit.tgz"),
  tarballApp: inFolder("tarball-app"),
  /** The kit as npm unpacked it. */
  installed: inFolder("tarball-app/node_modules/mtg-prompt-kit"),
  nextApp: inFolder("next-app"),
  gitApp: inFolder("git-app"),
};
