declare module "docs:client" {
  export function Seat(props: { socket: WebSocket; seat: string }): import("react").ReactNode;
}
