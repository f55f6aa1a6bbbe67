import { libraryConfig } from "@oddsmith/config/tsup";

export default libraryConfig({
  index: "src/index.ts",
  en: "src/locales/en/index.ts",
  "pt-BR": "src/locales/pt-br/index.ts",
  squad: "src/squad/index.ts",
});
