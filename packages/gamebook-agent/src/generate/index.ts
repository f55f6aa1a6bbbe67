export { type GenerateOptions, generateBook } from "./generate-book.js";
