import type { VNode } from "preact";
import mark from "./mark.svg";
import { OneField } from "./parts/one-field.tsx";
import { Fault } from "./parts/states.tsx";

export function SignIn({ fault, onToken }: { fault: string | undefined; onToken(token: string): void }): VNode {
  return (
    <main class="sign-in">
      <img src={mark} alt="" width="44" height="44" />
      <h1>Sign in to Belay</h1>
      <p class="quiet">
        Open the link that <code>belay serve</code> printed, or paste a token from{" "}
        <code>belay token create NAME --role operator</code>
      </p>
      <OneField label="Token" type="password" action="Sign in" onEnter={onToken} />
      <Fault message={fault} />
    </main>
  );
}
