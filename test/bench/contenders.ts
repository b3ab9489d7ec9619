/** By the name of their module in `page/contenders/`. */
export const CONTENDERS = {
  kit: { title: "mtg-prompt-kit", packages: ["react"] },
  "dnd-kit": { title: "dnd-kit, `useSortable`", packages: ["@dnd-kit/core", "@dnd-kit/sortable"] },
  pangea: { title: "hello-pangea", packages: ["@hello-pangea/dnd"] },
  pragmatic: { title: "Pragmatic", packages: ["@atlaskit/pragmatic-drag-and-drop"] },
  windowed: { title: "hello-pangea, windowed", packages: ["@hello-pangea/dnd", "@tanstack/react-virtual"] },
  floor: { title: "Full rows, no dragging", packages: [] },
};

export type Contender = keyof typeof CONTENDERS;
