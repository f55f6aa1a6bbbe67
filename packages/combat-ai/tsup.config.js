import { libraryConfig } from "@oddsmith/config/tsup";

export default libraryConfig({
  index: "src/index.ts",
  picking: "src/picking.ts",
  encounter: "src/encounter/index.ts",
  fight: "src/fight/index.ts",
});
