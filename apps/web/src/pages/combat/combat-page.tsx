import type { ReactNode } from "react";

export default function CombatPage(): ReactNode {
  return <h1>Combat</h1>;
}
