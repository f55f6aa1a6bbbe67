export { OddsmithError, type Problem } from "@oddsmith/validation";
