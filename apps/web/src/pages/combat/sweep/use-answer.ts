import { wrap } from "comlink";
import { useEffect, useState } from "react";
import { type Attempt, messageOf } from "../../../state/attempt.js";
import { useDebounced } from "../../../state/use-debounced.js";
import type { Answer, Answerer, Question } from "./worker.js";

/** The latest answer from a worker. A new question ends the work on the one before. */
export function useAnswer(question: Question): { latest?: Attempt<Answer>; isStale: boolean } {
  const settled = useDebounced(question);
  const [state, setState] = useState<{ asked: Question; latest: Attempt<Answer> }>();

  useEffect(() => {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    const finish = (latest: Attempt<Answer>): void => {
      worker.terminate();
      setState({ asked: settled, latest });
    };
    worker.onerror = ({ message }) => finish({ error: message || "The worker did not start." });
    wrap<Answerer>(worker)(settled).then(
      (value) => finish({ value }),
      (error) => finish({ error: messageOf(error) }),
    );
    return () => worker.terminate();
  }, [settled]);

  return { latest: state?.latest, isStale: state?.asked !== question };
}
