import { Player } from "./player.ts";
import { finger } from "./pointers.ts";
import { test as base } from "./test.ts";

/** Tests on a touch screen, where the player's pointer is a finger. */
export const test = base.extend({
  hasTouch: true,
  isMobile: true,
  viewport: { width: 360, height: 640 },
  player: ({ player, devtools }, provide) => provide(new Player(player.prompt, finger(devtools))),
});
