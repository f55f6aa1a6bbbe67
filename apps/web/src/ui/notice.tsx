import type { ReactNode } from "react";

interface NoticeProps {
  readonly tone?: "good" | "warn" | "bad" | "neutral";
  readonly title: string;
  /** A package's own message, which is in English whatever the page's language. */
  readonly detail?: string;
  readonly children?: ReactNode;
}

export function Notice({ tone = "bad", title, detail, children }: NoticeProps): ReactNode {
  return (
    <div className="notice" data-tone={tone} role={tone === "bad" ? "alert" : "status"}>
      <strong>{title}</strong>
      {detail && (
        <p className="notice-detail" lang="en">
          {detail}
        </p>
      )}
      {children}
    </div>
  );
}
