export * from "./builders.ts";
export * from "./driver.ts";
