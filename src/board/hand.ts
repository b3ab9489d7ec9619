import type { Play, Table } from "../model/table.ts";
import type { Control } from "./controls.ts";

/** Where focus goes once the next render is on screen. */
export interface Follow {
  key: number;
  control: Control;
  scroll: boolean;
  /** Draws the eye to a row that jumped. */
  flash: boolean;
}

/** What each way of playing works with. */
export interface Hand {
  table: Table;
  frozen: boolean;
  play: (play: Play) => void;
  follow: (follow: Follow) => void;
  confirm: () => void;
}
