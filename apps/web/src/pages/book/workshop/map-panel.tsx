import {
  type MouseEvent,
  type ReactNode,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import type { Attempt } from "../../../state/attempt.js";
import { useText } from "../../../state/language.js";
import { Segmented } from "../../../ui/fields.js";
import { Notice } from "../../../ui/notice.js";
import { Panel } from "../../../ui/page.js";
import { ScrollArea } from "../../../ui/scroll-area.js";
import { workshopMessages } from "./messages.js";

const SIZES = ["whole", "readable"] as const;

/** A size, and the point to center on, as shares of the width and the height. */
interface View {
  readonly size: (typeof SIZES)[number];
  readonly x: number;
  readonly y: number;
}

interface MapPanelProps {
  readonly picture: Attempt<Blob> | undefined;
  readonly waiting: string;
}

function useObjectUrl(blob: Blob | undefined): string | undefined {
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    if (!blob) return undefined;
    const created = URL.createObjectURL(blob);
    setUrl(created);
    return () => {
      URL.revokeObjectURL(created);
      setUrl(undefined);
    };
  }, [blob]);
  return url;
}

/** The map as an image, in which nothing from the book can run or load. */
export function MapPanel({ picture, waiting }: MapPanelProps): ReactNode {
  const text = useText(workshopMessages).map;
  const url = useObjectUrl(picture?.value);
  const area = useRef<HTMLElement>(null);
  const [view, setView] = useState<View>({ size: "whole", x: 0, y: 0 });

  useLayoutEffect(() => {
    if (!area.current || view.size === "whole") return;
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = area.current;
    area.current.scrollTo(
      view.x * scrollWidth - clientWidth / 2,
      view.y * scrollHeight - clientHeight / 2,
    );
  }, [view]);

  const zoomIn = ({ nativeEvent, currentTarget }: MouseEvent<HTMLImageElement>): void => {
    const x = nativeEvent.offsetX / currentTarget.width;
    const y = nativeEvent.offsetY / currentTarget.height;
    if (view.size === "whole") setView({ size: "readable", x, y });
  };
  const actions = url && (
    <>
      <Segmented
        label={text.size}
        value={view.size}
        options={SIZES.map((value) => ({ value, label: text.sizes[value] }))}
        onChange={(size) => setView({ size, x: 0, y: 0 })}
      />
      <a className="button" href={url} download="map.svg">
        {text.download}
      </a>
    </>
  );
  return (
    <Panel verb="predict" title={text.title} actions={actions}>
      {!picture && <p className="muted">{waiting}</p>}
      {picture?.error && <Notice tone="warn" title={text.failed} detail={picture.error} />}
      {url && (
        <>
          <ScrollArea ref={area} label={text.area} className="book-map" data-size={view.size}>
            {/* biome-ignore lint/a11y/useKeyWithClickEvents: the size buttons and arrow keys do the same */}
            <img src={url} alt={text.alt} onClick={zoomIn} />
          </ScrollArea>
          <p className="small muted">{text.legend}</p>
        </>
      )}
    </Panel>
  );
}
