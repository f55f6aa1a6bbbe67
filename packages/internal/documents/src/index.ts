export { DocumentBuilder, type Entry, type Item } from "./builder.js";
export { type Document, loadDocument, prepareText, syntaxError } from "./document.js";
