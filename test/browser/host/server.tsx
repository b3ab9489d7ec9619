import { renderToString } from "react-dom/server";
import { Client, type Scene } from "./Client.tsx";

export { version } from "react";

export function render(scene: Scene): string {
  return renderToString(<Client {...scene} />);
}
