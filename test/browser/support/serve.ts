import { writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build, preview, type InlineConfig } from "vite";
import { alias } from "../../../vite.config.ts";
import { BUILDS, PORT, serverFolder, SITE, type Build } from "./builds.ts";

const path = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

const REACT_18 = { find: /^(react|react-dom)(?=$|\/)/, replacement: path("../react18/node_modules/$1") };

function configure(name: Build, output: InlineConfig["build"]): InlineConfig {
  return {
    configFile: false,
    root: path("../host"),
    base: `/${name}/`,
    logLevel: "error",
    define: { "process.env.NODE_ENV": JSON.stringify(name === "production" ? name : "development") },
    resolve: { alias: name === "react18" ? [...alias, REACT_18] : alias },
    ssr: { noExternal: true },
    build: { minify: false, emptyOutDir: true, reportCompressedSize: false, ...output },
  };
}

/** Builds and serves the host page and the two clients, and returns what stops the server. */
export default async function serve(): Promise<() => Promise<void>> {
  for (const name of BUILDS) {
    await build(configure(name, { outDir: `${SITE}/${name}` }));
    if (name !== "production")
      await build(configure(name, { outDir: serverFolder(name), ssr: "server.tsx" }));
  }
  for (const name of ["cases", "stacks"]) {
    const config = configure("production", { outDir: `${SITE}/${name}` });
    await build({ ...config, root: path(`../${name}/client`), base: `/${name}/` });
  }
  // Without one, the browser logs an error on each page.
  await writeFile(`${SITE}/favicon.ico`, "");
  const server = await preview({
    configFile: false,
    appType: "mpa",
    build: { outDir: SITE },
    preview: { host: "127.0.0.1", port: PORT, strictPort: true },
  });
  return () => server.close();
}
