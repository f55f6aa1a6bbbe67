import { libraryConfig } from "@oddsmith/config/tsup";

export default libraryConfig({
  index: "src/index.ts",
  en: "src/locales/en.ts",
  "pt-BR": "src/locales/pt-br.ts",
  squad: "src/squad/index.ts",
});
