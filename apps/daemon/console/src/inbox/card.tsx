import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { messageOf } from "../load.ts";
import { Badge, When } from "../parts/marks.tsx";
import { hrefTo } from "../route.ts";
import { answersTo, type Choice, closerLook } from "./answers.ts";
import { plainKey } from "./keys.ts";
import type { Entry } from "./rows.ts";

interface CardProps {
  entry: Entry;
  mayAnswer: boolean;
  gone?: boolean;
  /** Hears why an answer failed, and `undefined` when the next is sent. */
  onFault(message: string | undefined): void;
  /** Shown in place of the summary, and of the link to more. */
  children?: ComponentChildren;
}

/** One thing that waits. It takes one answer, and is the same size afterwards, so that nothing below it moves. */
export function Card({ entry, mayAnswer, gone = false, onFault, children }: CardProps): VNode {
  const { project, item } = entry;
  const [outcome, setOutcome] = useState<string>();
  const sent = useRef(false);
  const { choices, commands } = answersTo(entry, mayAnswer);
  const closer = !children && closerLook(entry);
  const closed = outcome ?? (gone ? "no longer waits" : undefined);

  async function answer(choice: Choice | undefined): Promise<void> {
    if (!choice || gone || sent.current) return;
    sent.current = true;
    onFault(undefined);
    try {
      await choice.send();
      setOutcome(choice.outcome);
    } catch (thrown) {
      sent.current = false;
      onFault(messageOf(thrown));
    }
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!event.repeat) void answer(choices.find(({ key }) => key === plainKey(event)));
  }

  return (
    <article
      class={closed ? "card item closed" : "card item"}
      data-kind={item.kind}
      aria-label={`${item.kind} in ${project.name}`}
      tabIndex={-1}
      onKeyDown={onKeyDown}
    >
      <header class="meta">
        <Badge word={item.kind} />
        <span class="project">{project.name}</span>
        <span role="status" class="end">
          {closed && <Badge word={closed} />}
        </span>
        {!closed && <When at={item.at} />}
      </header>
      {children ?? <p class="stored summary">{item.summary}</p>}
      <footer>
        {choices.map((choice) => (
          <button
            key={choice.key}
            type="button"
            class={choice.key === "a" ? "primary" : undefined}
            aria-disabled={closed !== undefined}
            aria-keyshortcuts={choice.key}
            onClick={() => answer(choice)}
          >
            {choice.label} <kbd aria-hidden>{choice.key}</kbd>
          </button>
        ))}
        {commands.map((command) => (
          <code key={command}>belay {command}</code>
        ))}
        {closer && (
          <a class="end" href={hrefTo(closer)}>
            Look closer
          </a>
        )}
      </footer>
    </article>
  );
}
