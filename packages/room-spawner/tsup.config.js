import { libraryConfig } from "@oddsmith/config/tsup";

export default libraryConfig({ index: "src/index.ts", json: "src/json.ts", yaml: "src/yaml.ts" });
