export * from "./builders.ts";
export * from "./driver.ts";
export type { User } from "./gestures.ts";
