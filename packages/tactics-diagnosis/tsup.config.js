import { libraryConfig } from "@oddsmith/config/tsup";

export default libraryConfig({
  index: "src/index.ts",
  en: "src/locales/en.ts",
  "pt-BR": "src/locales/pt-br.ts",
  squad: "src/squad/index.ts",
  // No subpath: it puts the parsers in a chunk that a game which only picks line-ups leaves out.
  reader: "src/squad/read.ts",
});
