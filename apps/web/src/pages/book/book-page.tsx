import type { ReactNode } from "react";

export default function BookPage(): ReactNode {
  return <h1>Book</h1>;
}
