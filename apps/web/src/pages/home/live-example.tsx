import { type ReactNode, useState } from "react";
import { useFormat, useText } from "../../state/language.js";
import { Button } from "../../ui/button.js";
import { CodeSample } from "../../ui/code-sample.js";
import { Slider } from "../../ui/fields.js";
import { ChanceBars } from "../../ui/figures.js";
import { Panel } from "../../ui/page.js";
import { type Hero, PARTY, playAmbushes, SEED } from "./ambush.js";
import { LastPick } from "./last-pick.js";
import { homeMessages } from "./messages.js";
import sample from "./sample.ts?raw";

const FIRST_AMBUSHES = 12;

/** Each edit replays them all, and this many still fit in a frame. */
const MOST_AMBUSHES = 10_000;

/** One example, and after `children` the code that gives its odds. */
export function LiveExample({ children }: { readonly children: ReactNode }): ReactNode {
  const text = useText(homeMessages);
  const format = useFormat();
  const [party, setParty] = useState(PARTY);
  const [count, setCount] = useState(FIRST_AMBUSHES);
  const playMore = (more: number): void => setCount(Math.min(count + more, MOST_AMBUSHES));
  const edit = (hero: Hero, change: Partial<Hero>): void =>
    setParty(party.map((other) => (other === hero ? { ...hero, ...change } : other)));

  const { picked, last } = playAmbushes(party, count);
  const rows = party.map((hero) => ({
    key: hero.name,
    label: text.heroes[hero.name],
    played: picked.filter((target) => target === hero).length / count,
    chance: last.candidates.find(({ id }) => id === hero.name)?.chance ?? 0,
  }));
  const widestGap = Math.max(...rows.map(({ played, chance }) => Math.abs(played - chance)));

  return (
    <>
      <Panel title={text.example}>
        <div className="columns home-thirds">
          {party.map((hero) => (
            <fieldset key={hero.name} className="home-hero">
              <legend>{text.heroes[hero.name]}</legend>
              <Slider
                label={text.armor}
                min={0}
                max={20}
                value={hero.armor}
                onChange={(armor) => edit(hero, { armor })}
              />
              <Slider
                label={text.life}
                min={5}
                max={100}
                step={5}
                value={hero.life}
                onChange={(life) => edit(hero, { life })}
              />
            </fieldset>
          ))}
        </div>
      </Panel>
      <div className="columns home-thirds">
        <Panel verb="run" title={text.runTitle}>
          <p className="muted">{text.runLead}</p>
          <ChanceBars rows={rows.map((row) => ({ ...row, chance: row.played }))} />
          <p className="small">{text.played(format.number(count), SEED)}</p>
          <div className="row">
            <Button variant="primary" onClick={() => playMore(1)}>
              {text.once}
            </Button>
            <Button onClick={() => playMore(1000)}>{text.many}</Button>
            <Button variant="quiet" onClick={() => setCount(FIRST_AMBUSHES)}>
              {text.reset}
            </Button>
          </div>
        </Panel>
        <Panel verb="explain" title={text.explainTitle}>
          <p className="muted">{text.explainLead}</p>
          <LastPick pick={last} />
        </Panel>
        <Panel verb="predict" title={text.predictTitle}>
          <p className="muted">{text.predictLead}</p>
          <ChanceBars rows={rows} decimals={2} />
          <p className="small">{text.gap(format.number(widestGap * 100))}</p>
        </Panel>
      </div>
      {children}
      <CodeSample
        source={sample}
        constants={Object.fromEntries(party.map((hero) => [hero.name, hero]))}
        prints={rows.map(({ chance }) => chance.toFixed(4)).join(" ")}
      />
    </>
  );
}
