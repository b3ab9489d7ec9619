export { de } from "./de.ts";
export { es } from "./es.ts";
export { fr } from "./fr.ts";
export { it } from "./it.ts";
export { ja } from "./ja.ts";
