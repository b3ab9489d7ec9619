import "mtg-prompt-kit/styles.css";
import type { ReactNode } from "react";
// The test copies this file from the Vite app.
import "./host.css";

export const metadata = { title: "A host", icons: "data:," };

export default function Layout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <body>{children}</body>
    </html>
  );
}
