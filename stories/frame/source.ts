const sources = import.meta.glob<string>(
  [
    "../{hosts,canvas,recipes}/*.tsx",
    "../recipes/*.css",
    "../canvas/sprites.ts",
    "../hosts/own-client.css",
    "../scenery/{arabic.ts,skins.css}",
  ],
  { eager: true, query: "?raw", import: "default" },
);

function read(file: string): string {
  const code = sources[`../${file}`];
  if (!code) throw new Error(`There is no source for ${file}.`);
  return code;
}

/** Story parameters that put a file, named from `stories/`, in the Code panel, and after it any that it imports. */
export function showing(file: string, ...imported: string[]): object {
  const code = [read(file), ...imported.map((each) => `// ${each}\n${read(each)}`)].join("\n");
  return { docs: { source: { code, language: file.endsWith(".css") ? "css" : "tsx" } } };
}
