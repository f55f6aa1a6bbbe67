import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { do_not_optimize, measure } from "mitata";
import type { Measurement } from "./benchmark.js";

type Work = () => unknown;

/** This many samples put a chance within 0.1 points, 95 times in 100. */
export const SAMPLES_FOR_A_TENTH = 960_400;

/** The two sides take turns, so that a slow spell of the machine falls on both. */
const ROUNDS = 5;

const SAMPLING = { min_cpu_time: 150e6, min_samples: 3, warmup_samples: 1 };

/** The median time of one call, in nanoseconds. A returned promise is awaited. */
export async function nanoseconds(work: Work): Promise<number> {
  const keepResult = (): unknown => {
    const result = work();
    do_not_optimize(result);
    return result;
  };
  return (await measure(keepResult, SAMPLING)).p50;
}

function formatTime(time: number): string {
  if (time >= 1e9) return `${(time / 1e9).toPrecision(3)} s`;
  if (time >= 1e6) return `${(time / 1e6).toPrecision(3)} ms`;
  return time >= 1e3 ? `${(time / 1e3).toPrecision(3)} µs` : `${time.toPrecision(3)} ns`;
}

/**
 * The time of `over` divided by the time of `under`, from the median round. For a speed-up, the
 * peer goes over. `scale` multiplies the time of `over`, where a call does a share of its work.
 */
export async function timeRatio(over: Work, under: Work, scale = 1): Promise<Measurement> {
  const rounds: Measurement[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const top = (await nanoseconds(over)) * scale;
    const bottom = await nanoseconds(under);
    rounds.push({ value: top / bottom, detail: `${formatTime(top)} / ${formatTime(bottom)}` });
  }
  return rounds.sort((a, b) => a.value - b.value)[ROUNDS >> 1] as Measurement;
}

/** The most memory that this process has held, Node's own included, in MB. */
export function peakMemory(): Measurement {
  return { value: (process.resourceUsage().maxRSS * 1024) / 1e6 };
}

/** The size of an app with this source, bundled for a browser, minified and gzipped, in kB. */
export async function bundleSize(source: string): Promise<Measurement> {
  const { outputFiles } = await build({
    stdin: { contents: source, resolveDir: fileURLToPath(new URL(".", import.meta.url)) },
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  });
  const code = outputFiles.map((file) => file.text).join("");
  return { value: gzipSync(code, { level: 9 }).length / 1000 };
}
