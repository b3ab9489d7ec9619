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
    build: {
      minify: name === "production",
      emptyOutDir: true,
      reportCompressedSize: false,
      // The libraries take longer to bundle than all the rest, so one build has them.
      rolldownOptions: { external: name === "production" ? [] : [/libraries\.tsx$/] },
      ...output,
    },
  };
}

/** Builds and serves the host page, and returns what stops the server. */
export default async function serve(): Promise<() => Promise<void>> {
  const pages = BUILDS.map((name) => configure(name, { outDir: `${SITE}/${name}` }));
  const servers = BUILDS.filter((name) => name !== "production").map((name) =>
    configure(name, { outDir: serverFolder(name), ssr: "server.tsx" }),
  );
  await Promise.all([...pages, ...servers].map((config) => build(config)));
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
