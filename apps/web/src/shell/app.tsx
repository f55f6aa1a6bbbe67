import "./shell.css";
import { type ReactNode, Suspense, useEffect, useRef } from "react";
import { HomePage } from "../pages/home/home-page.js";
import { useText } from "../state/language.js";
import { Notice } from "../ui/notice.js";
import { ErrorBoundary } from "./error-boundary.js";
import { Header } from "./header.js";
import { shellMessages } from "./messages.js";
import { PAGES, useRoute } from "./routes.js";

export function App(): ReactNode {
  const text = useText(shellMessages);
  const { path, page, visit } = useRoute();
  const main = useRef<HTMLElement>(null);
  const CurrentPage = page ? PAGES[page] : HomePage;

  useEffect(() => {
    document.title = page ? `${text.pages[page]} · Oddsmith` : "Oddsmith";
  }, [page, text]);

  // As after a full page load, the keyboard and the view start again from the top.
  useEffect(() => {
    if (visit === 0) return;
    main.current?.focus();
    scrollTo(0, 0);
  }, [visit]);

  return (
    <div className="site">
      <Header page={page} />
      <main ref={main} tabIndex={-1}>
        {!page && path !== "" && <Notice tone="warn" title={text.notFound} />}
        <ErrorBoundary key={visit} title={text.crashed}>
          <Suspense fallback={<p className="muted">{text.loading}</p>}>
            <CurrentPage />
          </Suspense>
        </ErrorBoundary>
      </main>
      <footer className="site-footer muted small">{text.footer}</footer>
    </div>
  );
}
