import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

function noticeOf(folder) {
  const read = (file) => readFileSync(join(folder, file), "utf8");
  const { name, version, license } = JSON.parse(read("package.json"));
  const texts = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  return [`${name} ${version} (${license})`, ...texts.map(read)].join("\n\n");
}

/** The licenses of the packages that a bundle's metafile lists. */
export function noticesFor({ inputs }) {
  const folders = Object.keys(inputs).flatMap((file) => PACKAGE_FOLDER.exec(file)?.[0] ?? []);
  const notices = [...new Set(folders)].map(noticeOf).sort();
  return notices.join(`\n${"-".repeat(80)}\n`);
}

/** An esbuild plugin. The bundle copies other people's code, so it must carry their licenses. */
export const licenseNotices = (fileName = "THIRD-PARTY-LICENSES.txt") => ({
  name: "license-notices",
  setup(build) {
    build.onEnd(({ metafile, outputFiles }) => {
      const text = metafile && noticesFor(metafile);
      if (!text) return;
      const path = resolve(build.initialOptions.outdir, fileName);
      outputFiles.push({ path, text, contents: Buffer.from(text) });
    });
  },
});
