import { type PlotOptions, plot } from "@observablehq/plot";
import { type ReactNode, useEffect, useRef, useState } from "react";

interface PlotFigureProps {
  /** What the plot shows, for those who cannot see it. */
  readonly label: string;
  /** Memoize it: a new object draws the plot again. */
  readonly options: PlotOptions & { readonly height: number };
}

/** An Observable Plot that fills the width of its container. */
export function PlotFigure({ label, options }: PlotFigureProps): ReactNode {
  const container = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);

  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry?.contentRect.width ?? 0));
    if (container.current) observer.observe(container.current);
    return () => observer.disconnect();
  }, []);

  // Drawn in a task of its own, so that its time is not added to the edit that caused it.
  useEffect(() => {
    if (width === 0) return undefined;
    const timer = setTimeout(() => {
      const figure = plot({ ...options, width });
      figure.ariaHidden = "true";
      container.current?.replaceChildren(figure);
    });
    return () => clearTimeout(timer);
  }, [options, width]);

  return (
    <div
      ref={container}
      className="plot"
      role="img"
      aria-label={label}
      style={{ minHeight: options.height }}
    />
  );
}
