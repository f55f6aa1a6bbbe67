import { resolve } from "node:path";
import { noticesFor } from "@oddsmith/config/license-notices";

/** An esbuild plugin: importing `FILE?browser` gives that script or style sheet, bundled, as text. */
export const browserBundles = {
  name: "browser-bundles",
  setup(build) {
    build.onResolve({ filter: /\?browser$/ }, ({ path, resolveDir }) => ({
      namespace: "browser",
      // Under its own name, a style sheet would go to tsup's handling of CSS.
      path: path,
      pluginData: resolve(resolveDir, path.replace("?browser", "")),
    }));
    build.onLoad({ filter: /./, namespace: "browser" }, async ({ pluginData: entry }) => {
      const { outputFiles, metafile } = await build.esbuild.build({
        entryPoints: [entry],
        bundle: true,
        minify: true,
        format: "iife",
        target: "es2020",
        metafile: true,
        write: false,
      });
      // An export is handed on by its author, so it carries the licenses itself.
      const notices = noticesFor(metafile);
      const comment =
        notices && `/*\n${notices.replaceAll("*/", "* /").replaceAll("\r", "")}\n*/\n`;
      return { contents: comment + outputFiles[0].text, loader: "text" };
    });
  },
};
