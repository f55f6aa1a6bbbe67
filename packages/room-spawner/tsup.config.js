import { libraryConfig } from "@oddsmith/config/tsup";

export default libraryConfig({
  index: "src/index.ts",
  csv: "src/csv.ts",
  json: "src/json.ts",
  minecraft: "src/minecraft.ts",
  yaml: "src/yaml.ts",
});
