export { ReorderPrompt as default } from "mtg-prompt-kit";
