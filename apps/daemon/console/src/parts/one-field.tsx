import type { VNode } from "preact";
import { useRef } from "preact/hooks";

interface OneFieldProps {
  label: string;
  type: "search" | "password";
  action: string;
  value?: string | undefined;
  onEnter(text: string): void;
}

export function OneField({ label, type, action, value = "", onEnter }: OneFieldProps): VNode {
  const field = useRef<HTMLInputElement>(null);
  const submit = (event: Event): void => {
    event.preventDefault();
    onEnter(field.current?.value.trim() ?? "");
  };
  return (
    <form class="one-field" onSubmit={submit}>
      <input
        ref={field}
        type={type as "search"}
        autocomplete="off"
        aria-label={label}
        placeholder={label}
        defaultValue={value}
      />
      <button type="submit">{action}</button>
    </form>
  );
}
