import { createContext } from "preact";
import { useContext, useEffect, useMemo, useState } from "preact/hooks";
import type { Studio } from "../studio.ts";
import { type InputOf, type ResultOf, Runner, type TaskName } from "../tasks/runner.ts";

export const StudioContext = createContext({} as Studio);
export const useStudio = (): Studio => useContext(StudioContext);

/** A worker that lasts as long as the component. */
export function useRunner(): Runner {
  const runner = useMemo(() => new Runner(), []);
  useEffect(() => () => runner.close(), []);
  return runner;
}

/** Runs a task in a worker whenever its input changes, and gives the latest result, which may be for an earlier input. */
export function useTask<Name extends TaskName>(
  name: Name,
  input: InputOf<Name>,
): { result?: ResultOf<Name>; failure?: string; isCurrent: boolean } {
  const runner = useRunner();
  const [outcome, setOutcome] = useState<{ input?: unknown; result?: ResultOf<Name>; failure?: string }>({});
  useEffect(() => {
    runner.run(name, input).then(
      (result) => setOutcome({ input, result }),
      ({ message }: Error) => setOutcome({ input, failure: message }),
    );
    return () => runner.stop();
  }, [input]);
  return { ...outcome, isCurrent: outcome.input === input };
}
