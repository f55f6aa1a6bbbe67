// Preloaded into the CLI, to make its piped output ask Node's terminal questions.
import { WriteStream } from "node:tty";

const { hasColors, getColorDepth } = WriteStream.prototype;
Object.assign(process.stdout, { isTTY: true, hasColors, getColorDepth });
