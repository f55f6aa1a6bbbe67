export { default } from "@oddsmith/config/vitest";
