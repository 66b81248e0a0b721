import { BelayError } from "@belay/contracts";

/** Why one file cannot come in, and what to do about it. The rest of its folder goes on. */
export class Refusal extends BelayError {
  readonly reason: string;
  readonly remedy: string;

  constructor(code: string, reason: string, remedy: string) {
    super("input", code, `${reason}. ${remedy}`);
    this.reason = reason;
    this.remedy = remedy;
  }
}
