const files = import.meta.glob<string>(["../{hosts,canvas}/*.tsx", "../scenery/{arabic.ts,skins.css}"], {
  eager: true,
  query: "?raw",
  import: "default",
});

/** Story parameters that put a file, named from `stories/`, in the Code panel. */
export function showing(file: string): object {
  const code = files[`../${file}`];
  if (!code) throw new Error(`There is no source for ${file}.`);
  return { docs: { source: { code, language: file.endsWith(".css") ? "css" : "tsx" } } };
}
