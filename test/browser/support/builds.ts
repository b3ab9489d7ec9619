import { fileURLToPath } from "node:url";

/** Another `PORT` lets a second run go on beside the first. */
export const PORT = Number(process.env["PORT"] ?? 5185);
export const ORIGIN = `http://127.0.0.1:${PORT}`;
export const CACHE = fileURLToPath(new URL(`../../../.cache/browser/${PORT}`, import.meta.url));
export const SITE = `${CACHE}/site`;

/** The host page is built with each React's development build, which warns, and once as players get it. */
export const BUILDS = ["react19", "react18", "production"] as const;
export type Build = (typeof BUILDS)[number];

export const serverFolder = (build: Build): string => `${CACHE}/server/${build}`;
