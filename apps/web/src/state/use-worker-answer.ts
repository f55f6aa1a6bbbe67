import { wrap } from "comlink";
import { useEffect, useState } from "react";
import { type Attempt, messageOf } from "./attempt.js";

/** What a worker last said, which lags behind the question while it works. */
export interface WorkerAnswer<Question, Answer> {
  readonly latest: Attempt<Answer> | undefined;
  /** The question that `latest` answers. */
  readonly asked: Question | undefined;
}

/**
 * Puts each question to a new worker that exposes one function, and ends the work on the question
 * before. `start` and `question` must be stable. Nothing is asked while `question` is undefined.
 */
export function useWorkerAnswer<Question, Answer>(
  start: () => Worker,
  question: Question | undefined,
): WorkerAnswer<Question, Answer> {
  const [state, setState] = useState<{ asked: Question; latest: Attempt<Answer> }>();

  useEffect(() => {
    if (question === undefined) return undefined;
    const worker = start();
    const finish = (latest: Attempt<Answer>): void => {
      worker.terminate();
      setState({ asked: question, latest });
    };
    worker.onerror = ({ message }) => finish({ error: message || "The worker did not start." });
    wrap<(asked: unknown) => unknown>(worker)(question).then(
      (value) => finish({ value: value as Answer }),
      (error) => finish({ error: messageOf(error) }),
    );
    return () => worker.terminate();
  }, [start, question]);

  return { latest: state?.latest, asked: state?.asked };
}
