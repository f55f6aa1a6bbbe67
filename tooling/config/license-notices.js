import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

function noticeOf(folder) {
  const read = (file) => readFileSync(join(folder, file), "utf8");
  const { name, version, license } = JSON.parse(read("package.json"));
  const texts = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  return [`${name} ${version} (${license})`, ...texts.map(read)].join("\n\n");
}

/** An esbuild plugin. The bundle copies other people's code, so it must carry their licenses. */
export const licenseNotices = {
  name: "license-notices",
  setup(build) {
    build.onEnd(({ metafile, outputFiles }) => {
      if (!metafile) return;
      const folders = Object.keys(metafile.inputs).flatMap(
        (file) => PACKAGE_FOLDER.exec(file)?.[0] ?? [],
      );
      if (folders.length === 0) return;
      const notices = [...new Set(folders)].map(noticeOf).sort();
      const text = notices.join(`\n${"-".repeat(80)}\n`);
      const path = resolve(build.initialOptions.outdir, "THIRD-PARTY-LICENSES.txt");
      outputFiles.push({ path, text, contents: Buffer.from(text) });
    });
  },
};
