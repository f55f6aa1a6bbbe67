import { libraryConfig } from "@oddsmith/config/tsup";

export default libraryConfig({ index: "src/index.ts", squad: "src/squad/index.ts" });
