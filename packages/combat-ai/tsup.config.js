import { libraryConfig } from "@oddsmith/config/tsup";

export default libraryConfig({
  index: "src/index.ts",
  picking: "src/picking.ts",
  encounter: "src/play/index.ts",
  fight: "src/odds/index.ts",
  "rpg-maker": "src/rpg-maker/index.ts",
});
