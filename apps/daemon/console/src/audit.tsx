import { counted } from "@belay/text/display";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Output } from "./api.ts";
import { Figures, Heading, Table } from "./parts/layout.tsx";
import { Badge, When } from "./parts/marks.tsx";
import { Fault, Load } from "./parts/states.tsx";
import type { ViewProps } from "./views.ts";

const EVERY_MS = 5_000;
const ENTRIES = 25;

function State({ entries, checkpoint, failure }: Output<"auditStatus">): VNode {
  const signed = checkpoint?.size ?? 0;
  return (
    <>
      <Fault message={failure === null ? null : `The last checkpoint failed. ${failure}`} />
      <Figures figures={{ Entries: entries, Signed: signed, "Not yet signed": Math.max(0, entries - signed) }} />
      {checkpoint ? (
        <p class="quiet">
          Last signed <When at={checkpoint.at} />.
        </p>
      ) : (
        <p class="quiet">
          The log has never been signed here. Run <code>belay audit checkpoint</code>
        </p>
      )}
    </>
  );
}

function Verdict({ ok, entries, problems, unchecked }: Output<"auditVerify">): VNode {
  return (
    <div class="card" role="status">
      <p>
        <Badge word={ok ? "verified" : "failed"} /> {counted(entries, "entry", "entries")},{" "}
        {counted(problems.length, "problem")}.
      </p>
      <Table heads={["Problem", "What was found"]} rows={problems.map(({ code, message }) => [code, message])} />
      <Table heads={["Not checked"]} rows={unchecked.map((what) => [what])} />
    </div>
  );
}

function Latest({ entries }: Output<"auditLog">): VNode {
  return (
    <Table
      caption="Latest entries"
      heads={["Entry", "Action", "By", "When"]}
      rows={entries
        .toSorted((one, other) => other.seq - one.seq)
        .map(({ seq, action, actor, at }) => [seq, action, actor, <When key="at" at={at} />])}
    />
  );
}

export function Audit({ project }: ViewProps): VNode {
  const [verifications, setVerifications] = useState(0);
  return (
    <>
      <div class="with-aside">
        <Heading title="Audit">Every change, in a chain that shows tampering.</Heading>
        <button type="button" class="primary" onClick={() => setVerifications(verifications + 1)}>
          Verify now
        </button>
      </div>
      {verifications > 0 && (
        <Load key={verifications} from={() => project.call("auditVerify", {})}>
          {(verdict) => <Verdict {...verdict} />}
        </Load>
      )}
      <Load key="state" from={() => project.call("auditStatus", {})} everyMs={EVERY_MS}>
        {(state) => <State {...state} />}
      </Load>
      <Load key="latest" from={() => project.call("auditLog", { limit: ENTRIES })} everyMs={EVERY_MS}>
        {(log) => <Latest {...log} />}
      </Load>
    </>
  );
}
