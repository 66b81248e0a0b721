import type { ComponentChildren, VNode } from "preact";
import { useLoad } from "../load.ts";

export function Fault({ message }: { message: string | null | undefined }): VNode | null {
  return message ? (
    <p class="fault" role="alert">
      {message}
    </p>
  ) : null;
}

/** Its children say what to do next. */
export function Empty({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <div class="empty">
      <h2>{title}</h2>
      <p>{children}</p>
    </div>
  );
}

interface LoadProps<T> {
  from(): Promise<T>;
  everyMs?: number;
  children(value: T): ComponentChildren;
}

/** Shows what it loads, that it is still loading, or why it could not. */
export function Load<T>({ from, everyMs, children }: LoadProps<T>): VNode {
  const { value, fault } = useLoad(from, everyMs);
  return (
    <>
      <Fault message={fault} />
      {value === undefined ? !fault && <p class="loading">Loading…</p> : children(value)}
    </>
  );
}
