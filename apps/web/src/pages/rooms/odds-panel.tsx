import type { SpawnTable } from "@oddsmith/room-spawner";
import { formatOdds } from "@oddsmith/samples/rooms";
import { memo, type ReactNode } from "react";
import { language, useFormat, useText } from "../../state/language.js";
import { Stats } from "../../ui/figures.js";
import { Notice } from "../../ui/notice.js";
import { Panel } from "../../ui/page.js";
import { Histogram } from "./histogram.js";
import { messages } from "./messages.js";
import type { Forecast } from "./odds.worker.js";
import { colorOf, Sprite } from "./sprite.js";

interface OddsPanelProps {
  /** The table that `forecast` or `error` is about. It lags behind edits. */
  readonly table?: SpawnTable;
  readonly forecast?: Forecast;
  readonly error?: string;
  /** Whether the table has been edited since these figures. */
  readonly isStale: boolean;
}

function Odds({ table, forecast, error, isStale }: OddsPanelProps): ReactNode {
  const text = useText(messages);
  const format = useFormat();
  const locale = language.use();
  if (!table || !forecast) {
    return (
      <Panel verb="predict" title={text.odds}>
        {error ? (
          <Notice title={text.noOdds} detail={error} />
        ) : (
          <p className="muted">{text.working}</p>
        )}
      </Panel>
    );
  }

  const { odds, problems } = forecast;
  const isExact = odds.method === "exact";
  const method = isExact
    ? text.exact(format.number(odds.states))
    : text.sampled(format.chance(odds.errorBound, 2));
  const chance = (value: number): string => formatOdds(value, odds, locale);
  const badge = (
    <span className="pill" data-tone={isExact ? "predict" : "warn"}>
      {isStale ? text.working : method}
    </span>
  );
  return (
    <Panel verb="predict" title={text.odds} actions={badge}>
      <Stats
        items={[
          { label: text.capHit, value: chance(odds.capHitChance) },
          { label: text.meanCount, value: format.number(odds.count.mean, 2) },
          { label: text.short, value: chance(odds.shortChance) },
        ]}
      />
      <div className="rooms-histograms">
        {Object.entries(odds.types).map(([name, spread]) => (
          <Histogram
            key={name}
            title={
              <>
                <Sprite type={name} table={table} />
                {name}
              </>
            }
            accuracy={odds}
            spread={spread}
            color={colorOf(name, table)}
          />
        ))}
        {Object.entries(odds.groups).map(([name, spread]) => (
          <Histogram key={name} title={name} accuracy={odds} spread={spread} />
        ))}
        {table.budget && <Histogram title={text.allEnemies} accuracy={odds} spread={odds.count} />}
        {table.budget && <Histogram title={text.totalCost} accuracy={odds} spread={odds.cost} />}
      </div>
      <p className="muted small">{text.beforePlacement}</p>
      {problems.map(({ code, severity, path, message }) => (
        <Notice
          key={`${code} ${path}`}
          tone={severity === "error" ? "bad" : "warn"}
          title={text.problems[code] ?? code}
          detail={message}
        />
      ))}
    </Panel>
  );
}

export const OddsPanel: (props: OddsPanelProps) => ReactNode = memo(Odds);
