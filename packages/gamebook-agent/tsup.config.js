import { libraryConfig } from "@oddsmith/config/tsup";

export default libraryConfig({
  index: "src/index.ts",
  solver: "src/solver/index.ts",
  ink: "src/ink/index.ts",
  generate: "src/generate/index.ts",
  json: "src/readers/json.ts",
  map: "src/map/index.ts",
  python: "src/readers/python.ts",
  yaml: "src/readers/yaml.ts",
});
