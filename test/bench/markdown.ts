export function figure(value: number): string {
  if (Number.isNaN(value)) return "";
  const digits = Math.abs(value) < 10 && !Number.isInteger(value) ? 1 : 0;
  return value.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

export function verdict(met: boolean): string {
  return met ? "met" : "**missed**";
}

export function items(size: number): string {
  return `${figure(size)} items`;
}

/** Prints a table whose first column is text, and whose others are set to the right. */
export function printTable(title: string, head: string[], body: (string | number)[][]): void {
  if (body.length === 0) return;
  const rows = [head, ...body].map((row) =>
    row.map((cell) => (typeof cell === "number" ? figure(cell) : cell)),
  );
  const widths = head.map((_, column) => Math.max(3, ...rows.map((row) => row[column]!.length)));
  const rule = widths.map((width, column) => (column ? ":".padStart(width, "-") : "-".repeat(width)));
  const lines = rows
    .toSpliced(1, 0, rule)
    .map((row) => row.map((cell, column) => cell[column ? "padStart" : "padEnd"](widths[column]!)))
    .map((row) => `| ${row.join(" | ")} |`);
  console.log(`\n### ${title}\n\n${lines.join("\n")}`);
}

/** Rounded down, so that a ratio just short of its target never prints as the target. */
export function multiple(ratio: number): string {
  return `${(Math.floor(ratio * 100) / 100).toFixed(2)}x`;
}
