import type { ReactNode } from "react";

export default function TacticsPage(): ReactNode {
  return <h1>Tactics</h1>;
}
