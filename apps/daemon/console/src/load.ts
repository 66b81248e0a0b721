import { useEffect, useState } from "preact/hooks";

/** Neither is set before the first answer. A failed refresh sets `fault`, and keeps the last `value`. */
export interface Loading<T> {
  value?: T;
  fault?: string;
}

export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

/** Loads once, or again `everyMs` after each answer. To load something else, give the component another `key`. */
export function useLoad<T>(load: () => Promise<T>, everyMs?: number): Loading<T> {
  const [state, setState] = useState<Loading<T>>({});
  useEffect(() => {
    let timer: number | undefined;
    let wanted = true;
    async function refresh(): Promise<void> {
      const next = await load().then(
        (value): Loading<T> => ({ value }),
        (thrown): Loading<T> => ({ fault: messageOf(thrown) }),
      );
      if (!wanted) return;
      setState(({ value }) => ({ value, ...next }));
      if (everyMs) timer = window.setTimeout(refresh, everyMs);
    }
    void refresh();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, []);
  return state;
}
