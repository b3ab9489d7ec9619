import config from "./playwright.config.ts";

export default { ...config, testMatch: "review.ts", timeout: 600_000 };
