/** Marks a long test that is much like another. `.ci/run` leaves these to `npm run test:soak`. */
export const SOAK = { tag: "@soak" };
