import type { ReactNode } from "react";

export default function RoomsPage(): ReactNode {
  return <h1>Rooms</h1>;
}
