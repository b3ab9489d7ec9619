export { createOrderMemory } from "../model/memory.ts";
